/** Hate is this game's word for threat, or aggro: a monster goes for the hero at the top of its threat table. */
import { addThreat, highestThreat, noteContact, removeThreats, type ThreatEntry } from '../../ai/index.ts';
import { duration, flag } from '../level/tunables.ts';
import { pick } from '../world/random.ts';
import type { Actor, CommonTuning } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import { setTarget, type World } from '../world/world.ts';
import { perceivedHeroes } from './senses.ts';

/** The tunable that a kind needs in order to use `updateHateTable`. */
export const forgetAfter = duration(15, 'How long a hero stays in its hate table without being noticed or hitting it.');

/** With this, a monster turns on another monster that hurts it. */
export const retaliates = flag(true, 'Whether another monster’s blow is hate equal to its damage.');

/** In a battle, a table longer than this drops those who have never hit it and are not perceived just now. */
const LONG_TABLE = 12;

/** Enters the heroes that it perceives, drops the dead and the forgotten, and chooses its target. */
export function updateHateTable(monster: Actor<CommonTuning & { forgetAfter: number }>, world: World): void {
  const { tick, random } = world.state;
  const table = (monster.hate ??= []);
  const heroes = perceivedHeroes(monster, world);
  if (heroes.length > 0)
    noteContact(
      table,
      heroes.map(({ id }) => id),
      tick,
    );
  const memory = Math.max(1, ticks(monster.tuning.forgetAfter));
  // Those who died in earlier ticks have left every table already.
  if (world.living.size < world.state.actors.length) removeThreats(table, ({ id }) => !world.living.has(id));
  removeThreats(table, ({ contactAt }) => tick - contactAt >= memory);
  if (table.length > LONG_TABLE)
    removeThreats(table, ({ contactAt, threatAt }) => threatAt === null && contactAt < tick);
  setTarget(
    monster,
    world,
    highestThreat(table, monster.target, (ids) => pick(random, ids)),
  );
}

/** Adds to a monster's hate for the actor with the id `sender`. Hate from a sender who has died since is dropped. */
export function addHate(monster: Actor, world: World, sender: string, hate: number): void {
  if (monster.hate && world.living.has(sender)) addThreat(monster.hate, sender, hate, world.state.tick);
}

/** A hero’s row in a monster’s hate table. */
export const hateEntryOf = (monster: Actor, id: string): ThreatEntry | undefined =>
  monster.hate?.find((entry) => entry.id === id);
