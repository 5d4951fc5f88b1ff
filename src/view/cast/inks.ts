import { ink } from './marks/stencil.ts';

/** The colours that mean the same wherever they appear. */
export const INKS = {
  shadow: ink('#070516'),
  white: ink('#ffffff'),
  dust: ink('#b9b2c4'),
  player: ink('#6ff0ff'),
  crystal: ink('#5cf2ff'),
  reward: ink('#ffd83d'),
  health: ink('#5fe07a'),
  caution: ink('#ffc233'),
  watched: ink('#ff8a00'),
  danger: ink('#ff4038'),
  fury: ink('#ff5410'),
  summon: ink('#4df0a6'),
  fangs: ink('#ff3399'),
  wololo: ink('#ffa030'),
} as const;
