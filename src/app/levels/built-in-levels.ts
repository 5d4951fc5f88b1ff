/** The levels that ship with the game. Each is an ordinary level file, fetched when it is first wanted. */
const FILES = import.meta.glob<string>('../../../assets/levels/*.json', { query: '?raw', import: 'default' });

/** In the order that teaches one idea at a time. */
export const CAMPAIGN = [
  'first-bite',
  'nine-courts',
  'hedge-garden',
  'sentry-maze',
  'bathhouse',
  'pasture',
  'night-market',
  'brute-keep',
  'evokers-hall',
  'evokers-vault',
  'arena',
  'tower',
] as const;

/** Those of the campaign that have guards. */
export const HEISTS = ['hedge-garden', 'bathhouse', 'night-market', 'evokers-vault'] as const;

/** The campaign, and after it the bonus levels. */
export const BUILT_IN = [...CAMPAIGN, 'horde', 'stampede'] as const;

/** The level file's text; nothing if no built-in level has that id. */
export const builtInSource = (id: string): Promise<string> | undefined => FILES[pathOf(id)]?.();

/** For a file that has been saved since the page loaded. */
export function replaceBuiltIn(id: string, source: string): void {
  FILES[pathOf(id)] = () => Promise.resolve(source);
}

const pathOf = (id: string): string => `../../../assets/levels/${id.toLowerCase()}.json`;
