import type { JSX } from 'preact';

const SHAPES = {
  score: 'm12 2 3 6.6 7 .8-5.2 4.8 1.4 7L12 17.7l-6.2 3.5 1.4-7L2 9.4l7-.8z',
  crystal: 'M12 1l7 8-7 14L5 9zm0 3.5L8.5 9l3.5 8z',
  health: 'M12 22C4 15.5 2 12 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 3.5-2 7-10 13.5',
  seconds: 'M5 2h14v3l-5 7 5 7v3H5v-3l5-7-5-7zm3 2.5 4 5.5 4-5.5z',
  monster: 'M3 2l5 4h8l5-4v13l-4 2v5h-3v-3h-4v3H7v-5l-4-2zm4 8v3h4v-1zm10 0-4 2v1h4z',
  wave: 'M4 2h2v20H4zm3 1h14l-4 5 4 5H7z',
  pillar: 'M4 2h16v4h-3v12h3v4H4v-4h3V6H4zm8 4-3 5 3 2-1 5 4-6-3-2z',
  pause: 'M6 4h4v16H6zm8 0h4v16h-4z',
  close: 'm5 3 7 7 7-7 2 2-7 7 7 7-2 2-7-7-7 7-2-2 7-7-7-7z',
  tick: 'm2 13 3-3 4 4L19 4l3 3L9 20z',
  move: 'm12 1 4 5H8zm0 22-4-5h8zM1 12l5-4v8zm22 0-5 4V8zM12 8a4 4 0 1 1 0 8 4 4 0 0 1 0-8',
  jump: 'm12 2 8 9h-5v6H9v-6H4zM5 20h14v2H5z',
  dash: 'M2 4h5l7 8-7 8H2l7-8zm9 0h5l7 8-7 8h-5l7-8z',
  bolt: 'M14 1 4 14h6l-1 9L20 9h-7z',
  cast: 'M2 3h20l-3.3 9.5L15.3 5.5 12 12.5 8.7 5.5l-3.4 7zM2 22l1-5 2.3 2.5 3.4-7 3.3 7 3.3-7 3.4 7L21 17l1 5z',
  fang: 'M5 4c3-2.5 11-2.5 14 0 0 8-3 14-9 18.5C11 15 5 11 5 4z',
  sneak: 'M15 4a3 3 0 1 1 0 6 3 3 0 0 1 0-6M9 9l4 2 7 2-1 2-6-1-1 2 4 2v4h-3v-3l-3-1-2 4H3v-2h3l1-3-2-3z',
  throw: 'M2 21C3 8 9 2 17 5l-1 3C10 6 6 10 5 21zM19 9a4 4 0 1 1 0 8 4 4 0 0 1 0-8',
  pebble: 'm9 5 8 1 5 7-4 7H6l-4-7z',
  decoy:
    'M8 3a3 3 0 1 1 0 6 3 3 0 0 1 0-6M3 21l1-10h8l1 10zM17 3a3 3 0 1 1 0 6 3 3 0 0 1 0-6m0 1.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M14 11h7l1 10h-7zm1.7 1.5.7 7h4l-.7-7z',
  frost: 'm12 1 2 7.5 7.5-2L16 12l5.5 5.5-7.5-2L12 23l-2-7.5-7.5 2L8 12 2.5 6.5l7.5 2z',
  door: 'M5 22V10a7 7 0 0 1 14 0v12zm9-10v3h2v-3z',
  tower: 'M5 1h3v3h2.5V1h3v3H16V1h3v7l-2 2 1 13H6l1-13-2-2zm6 10v4h2v-4z',
  shield: 'm12 2 9 3c0 9-3 14-9 17C6 19 3 14 3 5z',
  lit: 'M12 7a5 5 0 1 1 0 10 5 5 0 0 1 0-10m-1-6h2v4h-2zm0 18h2v4h-2zM1 11h4v2H1zm18 0h4v2h-4z',
  hidden: 'M2 8c5 7 15 7 20 0l1 3-2 2 2 4-2 1-2-4-4 2 1 4h-2l-1-4h-2l-1 4H8l1-4-4-2-2 4-2-1 2-4-2-2z',
};

export type IconName = keyof typeof SHAPES;

export const isIcon = (name: string): name is IconName => Object.hasOwn(SHAPES, name);

export const Icon = ({ of }: { of: IconName }): JSX.Element => (
  <svg class={`icon ${of}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={SHAPES[of]} fill-rule="evenodd" />
  </svg>
);
