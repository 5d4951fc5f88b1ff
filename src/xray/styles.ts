/** The styles of Fangfall's own overlays, added to those of any guard. */
import type * as shapes from '../inspector/shapes.ts';
import { BLUE, CYAN, GREEN, GREY, ORANGE, RED, STYLES as SHARED, VIOLET, WHITE, YELLOW } from '../inspector/styles.ts';
import type { LineStyle, TileStyle } from '../inspector/styles.ts';

const CREAM = '#fff3c4';

export const LINE_STYLES = {
  ...SHARED.lines,
  cell: { colour: WHITE, width: 2.5 },

  zone: { colour: BLUE, width: 2, dashed: true },
  lastSeen: { colour: VIOLET, width: 4, sign: 'ring' },

  ray: { colour: VIOLET, width: 2 },
  ground: { colour: GREEN, width: 1.5, sign: 'square' },
  gap: { colour: RED, width: 3, sign: 'cross' },
  ringRange: { colour: VIOLET, width: 2, dashed: true },
  vexBox: { colour: BLUE, width: 2, dashed: true },

  willBite: { colour: YELLOW, width: 1.5, sign: 'square' },
  lingers: { colour: RED, width: 3, sign: 'square' },
  pin: { colour: CYAN, width: 5, sign: 'ring' },
  aim: { colour: CREAM, width: 2, dashed: true },

  cracked: { colour: CREAM, width: 1, sign: 'square' },
  wouldFall: { colour: ORANGE, width: 2, sign: 'square' },
  falling: { colour: RED, width: 3.5, sign: 'square' },
  fallen: { colour: GREY, width: 1, dashed: true },

  step: { colour: GREEN, width: 1.5, sign: 'square' },
  chosenStep: { colour: GREEN, width: 4 },

  hate: { colour: ORANGE, width: 2, dashed: true },
  mostHate: { colour: RED, width: 3 },

  radius: { colour: CYAN, width: 2, dashed: true },
  anchor: { colour: CYAN, width: 3, sign: 'square' },
  dodge: { colour: YELLOW, width: 4 },
  chosen: { colour: GREEN, width: 3, sign: 'ring' },
  skipped: { colour: GREY, width: 3, sign: 'cross' },

  lightEdge: { colour: CREAM, width: 1.5 },
  lampOut: { colour: GREY, width: 3, sign: 'cross' },

  drawn: { colour: WHITE, width: 2.5 },
  flow: { colour: GREEN, width: 1.5 },

  wall: { colour: ORANGE, width: 2, sign: 'square' },
  velocity: { colour: WHITE, width: 2.5 },
} as const satisfies Record<string, LineStyle>;

export const TILE_STYLES = {
  ...SHARED.tiles,
  seen: { colour: ORANGE, pattern: 'dots' },
  drawnCell: { colour: BLUE, pattern: 'solid' },
  onRay: { colour: CYAN, pattern: 'solid' },
  inField: { colour: CYAN, pattern: 'dots' },
  blindSpot: { colour: RED, pattern: 'hatch' },
  opened: { colour: CYAN, pattern: 'solid', fadesTo: '#ff5ad2' },
} as const satisfies Record<string, TileStyle>;

export type LineStyleName = keyof typeof LINE_STYLES;
export type TileStyleName = keyof typeof TILE_STYLES;
export type StyleName = LineStyleName | TileStyleName;

export const STYLES = { lines: LINE_STYLES, tiles: TILE_STYLES };

export type Shape = shapes.Shape<LineStyleName, TileStyleName>;
export type Line = shapes.Line<LineStyleName>;
