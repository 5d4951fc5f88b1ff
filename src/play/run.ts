/** One attempt at one level. */
import type { Command } from '../sim/command.ts';
import type { Bus } from '../sim/events.ts';
import { startSimulation } from '../sim/simulation.ts';
import { seconds } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { EASIER } from './easier.ts';
import type { OpenLevel } from './open-level.ts';
import type { Result } from './records.ts';

export interface Run extends OpenLevel {
  readonly seed: number;
  readonly easier: boolean;
  readonly world: World;
  /** Whether auto-fight has had the hero, which rules out a record. */
  readonly assisted: boolean;
  step(command: Command): void;
}

export function startRun({ id, level, source }: OpenLevel, seed: number, easier: boolean, bus: Bus): Run {
  const simulation = startSimulation(level, seed, bus, easier ? EASIER : {});
  const run = {
    id,
    level,
    source,
    seed,
    easier,
    world: simulation.world,
    assisted: false,
    step(command: Command): void {
      if (!run.world.state.ending) run.assisted ||= command.auto;
      simulation.step(command);
    },
  };
  return run;
}

export function resultOf({ world: { state, player } }: Run): Result {
  const health = (100 * (player.health ?? 0)) / (player.tuning.health ?? 1);
  return { seconds: seconds(state.tick), health, score: state.score };
}
