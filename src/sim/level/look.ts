import * as v from 'valibot';
import { cell, record } from './fields.ts';

const colour = v.pipe(
  v.string('a colour such as "#e0a040"'),
  v.regex(/^#[0-9a-fA-F]{6}$/, 'a colour such as "#e0a040"'),
);

/** What a level wears. The simulation carries this for the view and never reads it. */
export const lookSchema = record({
  tints: v.optional(v.array(record({ from: cell, to: cell, colour }), 'a list')),
});

export type Look = v.InferOutput<typeof lookSchema>;
