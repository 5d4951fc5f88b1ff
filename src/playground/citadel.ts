/** The level that the page opens with, and the guards in it. */
import address from '../../assets/citadel.glb?url';
import type { Layout } from './layout.ts';

export const CITADEL = { address, fileName: 'citadel.glb' };

export const CITADEL_LAYOUT: Pick<Layout, 'hero' | 'routes'> = {
  hero: [2, 0, 11.2],
  routes: [
    [
      [-4, 0, -1.5],
      [0.5, 0, -4.5],
      [4.5, 0, -0.5],
      [0, 0, 4.2],
    ],
    [
      [5, 3.2, -11],
      [-10.8, 3.2, -11],
      [-12.5, 0, 1.2],
      [-10.8, 3.2, -11],
    ],
    [
      [6.6, 0, 1.6],
      [8, 0, -1.2],
      [13.5, 0, -1.6],
      [8, 0, -1.2],
    ],
    [
      [-5, 0, -11],
      [3, 0, -11],
    ],
  ],
};
