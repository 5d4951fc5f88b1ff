/** Terrain comes first, at 0. */
export const DRAW_ORDER = {
  figures: 1,
  /** After all that could hide the player, and before the player, whose own limbs would count as cover. */
  silhouette: 2,
  player: 3,
  senses: 4,
  floorMarks: 5,
  ghosts: 6,
  signs: 7,
} as const;
