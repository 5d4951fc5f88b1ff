/** Solid terrain comes before all these. A silhouette comes before its own figure, which would count as cover. */
export const DRAW_ORDER = {
  silhouettes: 1,
  figures: 2,
  /** The player is last, so as to show through other figures too. */
  playerSilhouette: 3,
  player: 4,
  senses: 5,
  floorMarks: 6,
  ghosts: 7,
  /** After glass, water and halos. */
  signs: 30,
  pins: 31,
} as const;
