import { mergeTuning, readLevel } from '../../src/sim/index.ts';

const HARMLESS = {
  soldier: { range: 0, touch: 0 },
  guard: { range: 0, darkRange: 0, hearing: 0, touch: 0 },
  ...Object.fromEntries(['evoker', 'vex', 'sentry', 'brute', 'trap'].map((kind) => [kind, { damage: 0 }])),
};

/** The same castle, in which nobody can hurt or catch the hero. */
export function harmless(source: string) {
  const file = JSON.parse(source);
  return readLevel(JSON.stringify({ ...file, tuning: mergeTuning(file.tuning, HARMLESS) }), 'harmless');
}
