/** The moments just after each crystal, from which a lost run of a level with guards or soldiers can be tried again. */
import { truncated, type Recording } from '../../replay/recording.ts';
import {
  AT_REST,
  createBus,
  isHunted,
  itemsOf,
  PLAYER_ID,
  resumeSimulation,
  soldier,
  ticks,
  type Level,
  type State,
  type Tuning,
  type World,
} from '../../sim/index.ts';

export interface Checkpoint {
  /** The run up to that moment, so that a retry can be rewound and exported like any other run. */
  readonly recording: Recording;
  readonly state: State;
  readonly crystalsLeft: number;
}

/** Whether a moment is safe is known only by playing on from it, so several are kept for each crystal. */
const PER_CRYSTAL = 12;
const GAP = ticks(1);

/** Each holds a minute of keyframes. */
const MAX_KEPT = 3 * PER_CRYSTAL;

/** A retry leaves at least this long to look round. */
const SAFE_FOR = ticks(4);

/** Where one touch ends a run. Among monsters alone, health is the second chance. */
const hasRetries = ({ usesStealth, actors }: Level): boolean =>
  usesStealth || actors.some(({ kind }) => kind === soldier.name);

/** Call it after each tick. A crystal that was taken in a hunt or a chase has its moments once that is over. */
export function noteCheckpoint(checkpoints: Checkpoint[], world: World, recording: Recording): void {
  const { level, state, player } = world;
  if (state.ending || !player.grounded || isHunted(state) || !hasRetries(level)) return;
  const crystalsLeft = itemsOf(state, 'crystal').length;
  if (crystalsLeft === level.items.filter(({ kind }) => kind === 'crystal').length) return;
  const earlier = checkpoints.filter((each) => each.crystalsLeft === crystalsLeft);
  if (earlier.length >= PER_CRYSTAL || earlier.some((each) => state.tick - each.state.tick < GAP)) return;
  if (state.actors.some(({ mind }) => mind.goal === 'chase')) return;
  checkpoints.push({ recording: truncated(recording, state.tick), state: structuredClone(state), crystalsLeft });
  if (checkpoints.length > MAX_KEPT) checkpoints.shift();
}

/** The first safe moment after the last crystal. If it has none, then after the crystal before it. */
export const lastSafeCheckpoint = (checkpoints: Checkpoint[], level: Level, tuning: Tuning): Checkpoint | undefined =>
  checkpoints.toSorted((a, b) => a.crystalsLeft - b.crystalsLeft).find(({ state }) => isSafe(state, level, tuning));

/** Whether a hero who just stands there is neither chased nor hurt. */
function isSafe(start: State, level: Level, tuning: Tuning): boolean {
  let isInDanger = false;
  const bus = createBus(console.error);
  bus.onAny((event) => {
    isInDanger ||= event.type === 'chase:started' || (event.type === 'actor:hurt' && event.id === PLAYER_ID);
  });
  const simulation = resumeSimulation(level, start, bus);
  simulation.retune(tuning);
  for (let tick = 0; tick < SAFE_FOR; tick++) {
    simulation.step(AT_REST);
    if (isInDanger || simulation.world.state.ending) return false;
  }
  return true;
}
