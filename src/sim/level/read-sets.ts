/** Tuning as the command's `--set` and a link's `set` give it. */
import { mergeTuning, type Tuning } from '../tunables.ts';
import { quote, refuse } from './mistakes.ts';
import { readTuning } from './read-level.ts';

/** Each of `sets` is `KIND.KEY=VALUE`. */
export function readSets(sets: string[], place: string): Tuning {
  const changes = sets.map((set) => {
    const [, kind, key, value] = /^([^.=]+)\.([^=]+)=(.*)$/s.exec(set) ?? [];
    if (!kind || !key || value === undefined) {
      return refuse(place, `expected KIND.KEY=VALUE, such as soldier.range=7, but found ${quote(set)}`);
    }
    return readTuning({ [kind]: { [key]: jsonOrWord(value) } }, place);
  });
  return mergeTuning(...changes);
}

function jsonOrWord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
