/** Reads the summaries that `fangfall sim` printed into a file. */
import * as v from 'valibot';
import { sortOfFile } from '../../app/levels/file-text.ts';
import { escapeControls, isRecord, refuse } from '../../sim/index.ts';
import { readText, refuseUnless, underName } from '../files.ts';

const figure = v.pipe(v.number(), v.finite());

/** Summaries from earlier versions lack the optional fields. */
const runSchema = v.object({
  level: v.optional(v.string(), ''),
  levelHash: v.optional(v.string()),
  castle: v.optional(v.string()),
  seed: figure,
  ticks: figure,
  score: figure,
  outcome: v.nullable(v.string()),
  by: v.optional(v.string()),
  cause: v.optional(v.string()),
  at: v.optional(v.tuple([figure, figure, figure])),
  error: v.optional(v.string()),
});

export type Run = v.InferOutput<typeof runSchema>;

export interface Results {
  /** The file's name, safe to show. */
  name: string;
  runs: Run[];
}

const MAX_MEGABYTES = 256;

export const openResults = (name: string): Promise<Results> =>
  underName(name, async () => {
    const limit = MAX_MEGABYTES * 1024 * 1024;
    const { text, size } = await readText(name, limit);
    if (size > limit) refuse('', `the file is larger than the limit of ${MAX_MEGABYTES} MB`);
    refuseUnless('output', sortOfFile(text));
    return { name: escapeControls(name), runs: readRuns(text) };
  });

/** Events are passed over, and so is what `2>&1` adds: the tally, warnings, and what a bot prints. Throws `BadInput`. */
export function readRuns(text: string): Run[] {
  const runs = text.split(/\r\n?|\n/).flatMap((line, index) => readLine(line, `line ${index + 1}`));
  return runs.length > 0 ? runs : refuse('', `there is no summary in it. ${HOW}`);
}

const HOW = 'Make the file with: fangfall sim LEVEL --seeds 1-100 > FILE';

/** The start of one of our lines, or the end of a summary. */
const PART_OF_OURS = /^\{"(tick"|type"|\w*$)|"hash":"/;

function readLine(line: string, place: string): Run[] {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    if (PART_OF_OURS.test(line)) refuse(place, `this is not one whole line of JSON. ${HOW}`);
  }
  if (!isRecord(value) || value.type !== 'summary') return [];
  const { success, output, issues } = v.safeParse(runSchema, value);
  return success ? [output] : refuse(place, `this summary has a missing or wrong "${v.getDotPath(issues[0])}"`);
}
