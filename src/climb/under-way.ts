/** All that the title knows of a Climb. It has a file of its own, to keep the rest out of the first load. */
import * as v from 'valibot';
import type { ClimbMode, Store } from './saved.ts';

const list = v.array(v.unknown());
const schema = v.object({ stage: v.picklist(['castle', 'boon']), results: list, castles: list });

/** The next castle's number and how many there are, if one is under way. */
export function climbUnderWay(store: Store, mode: ClimbMode): [number: number, count: number] | undefined {
  const climb = store.read(`climb:${mode}`, schema);
  return climb && [climb.results.length + 1, climb.castles.length];
}
