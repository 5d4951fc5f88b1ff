/**
 * The page's language. Each part keeps its texts in English, in `NAME.ts`, and in Chinese, in `NAME.zh.ts` beside it.
 * The English table is the type of the other, so a missing text doesn't compile.
 */
import { signal, type ReadonlySignal } from '@preact/signals';

/** The same as the simulation's, which the inspector must not import. */
type Language = 'en' | 'zh';

/** A table, or a function that downloads it. Code in the first load uses a function, to keep that load small. */
type Translation<Table> = Table | (() => Promise<Table>);

const current = signal<Language>('en');
const downloads: ((wanted: Language) => Promise<void>)[] = [];
let lastAsked: Language = 'en';

export const language: ReadonlySignal<Language> = current;

/**
 * A table that always reads in the current language. A component or effect that reads it runs again on a switch, so
 * look a text up where it is shown, not once at the top of a file.
 */
export function translated<Table extends object>(
  english: Table,
  others: Record<Exclude<Language, 'en'>, Translation<NoInfer<Table>>>,
): Readonly<Table> {
  const tables: Record<Language, Translation<Table>> = { en: english, ...others };
  const activeTable = (): Table => {
    const table = tables[current.value];
    return typeof table === 'function' ? english : table;
  };
  downloads.push(async (wanted) => {
    const table = tables[wanted];
    if (typeof table === 'function') tables[wanted] = await table();
  });
  return new Proxy(english, { get: (_english, key) => activeTable()[key as keyof Table] });
}

/** Switches every table at once, when all have arrived. If one doesn't, this rejects and the language stays. */
export async function setLanguage(wanted: Language): Promise<void> {
  lastAsked = wanted;
  await Promise.all(downloads.map((download) => download(wanted)));
  if (lastAsked === wanted) current.value = wanted;
}

/** The first of the browser's languages, such as `zh-CN`, that the game has. */
export const preferredLanguage = (tags: readonly string[]): Language =>
  tags.flatMap((tag) =>
    (Object.keys(LANGUAGE_TAGS) as Language[]).filter((each) => each === tag.toLowerCase().split('-')[0]),
  )[0] ?? 'en';

/** `auto` follows the browser. */
export const languageFor = (choice: Language | 'auto'): Language =>
  choice === 'auto' ? preferredLanguage(navigator.languages) : choice;

/** For `<html lang>`, by which a browser picks the Simplified forms of characters and a screen reader its voice. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: 'en', zh: 'zh-Hans' };

/** Each in its own language, so that a player who can't read the page can still find it. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: '中文' };
