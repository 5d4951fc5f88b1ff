/** What the browser keeps for us. Storage can be blocked, full or damaged, and none of that may stop the game. */
import * as v from 'valibot';

const FORMAT = 1;

const newer = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

export interface Store {
  read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined;
  /** Returns whether it was stored. If not, it is kept until the page is closed. */
  write(key: string, value: object): boolean;
}

/**
 * `open` is a function because even reading `localStorage` throws where it is blocked.
 * `onFirstWrite` is called once, when there is first something to keep.
 */
export function createStore(open: () => Pick<Storage, 'getItem' | 'setItem'>, onFirstWrite?: () => void): Store {
  let hasWritten = false;
  const unsaved = new Map<string, object>();

  function stored(key: string): unknown {
    try {
      return JSON.parse(open().getItem(`fangfall:${key}`) ?? 'null');
    } catch {
      return null;
    }
  }

  return {
    read(key, schema) {
      const value = unsaved.get(key) ?? stored(key);
      const result = v.safeParse(schema, value);
      return result.success && !v.is(newer, value) ? result.output : undefined;
    },

    write(key, value) {
      unsaved.set(key, value);
      if (v.is(newer, stored(key))) return false;
      try {
        open().setItem(`fangfall:${key}`, JSON.stringify({ format: FORMAT, ...value }));
        if (!hasWritten) onFirstWrite?.();
        hasWritten = true;
        return unsaved.delete(key);
      } catch {
        return false;
      }
    },
  };
}
