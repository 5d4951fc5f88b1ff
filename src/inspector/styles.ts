/** How lines and tiles look. The picture and the legend both use these tables, and a game can add to them. */

export interface LineStyle {
  colour: string;
  /** In CSS pixels. */
  width: number;
  dashed?: boolean;
  /** What the legend shows, if not a line. */
  sign?: 'cross' | 'ring' | 'square';
}

export const PATTERNS = ['solid', 'dots', 'hatch'] as const;

export interface TileStyle {
  colour: string;
  pattern: (typeof PATTERNS)[number];
  /** For a scale: the colour of its far end. Tiles also grow along it. */
  fadesTo?: string;
}

export interface Styles<Lines extends string, Tiles extends string> {
  lines: Record<Lines, LineStyle>;
  tiles: Record<Tiles, TileStyle>;
}

export const [WHITE, GREY, RED, ORANGE, YELLOW] = ['#ffffff', '#c3c4e6', '#ff6478', '#ffa14d', '#ffe066'];
export const [GREEN, CYAN, BLUE, VIOLET] = ['#7dffa8', '#6cf0ff', '#9db0ff', '#e0a8ff'];

export const STYLES = {
  lines: {
    picked: { colour: WHITE, width: 3 },
    body: { colour: YELLOW, width: 1.5, sign: 'ring' },
    route: { colour: YELLOW, width: 1.5, dashed: true },
    leg: { colour: YELLOW, width: 3, sign: 'ring' },
    path: { colour: CYAN, width: 3 },
    awareness: { colour: RED, width: 5, sign: 'ring' },

    reach: { colour: ORANGE, width: 2 },
    darkReach: { colour: BLUE, width: 2.5 },
    clearLine: { colour: RED, width: 3 },
    brokenLine: { colour: GREY, width: 2.5, dashed: true },
    blocker: { colour: WHITE, width: 3, sign: 'cross' },

    noise: { colour: GREEN, width: 1.5, dashed: true },
    clue: { colour: GREEN, width: 3 },
    searchTarget: { colour: WHITE, width: 2, sign: 'ring' },
    sighting: { colour: VIOLET, width: 4, sign: 'cross' },
  },
  tiles: {
    seenCrouching: { colour: WHITE, pattern: 'dots' },
    seenStanding: { colour: YELLOW, pattern: 'hatch' },
    heard: { colour: GREEN, pattern: 'solid' },
    likely: { colour: '#5a4bff', pattern: 'solid', fadesTo: '#ff3df0' },
  },
} as const satisfies Styles<string, string>;

export type LineStyleName = keyof typeof STYLES.lines;
export type TileStyleName = keyof typeof STYLES.tiles;
export type StyleName = LineStyleName | TileStyleName;
