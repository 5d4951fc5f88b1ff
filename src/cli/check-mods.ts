/** Finds a mod that keeps state outside the run. Such a mod plays well enough, but spoils rewinds and replays. */
import {
  AT_REST,
  createBus,
  escapeControls,
  hashState,
  isRecord,
  readLevel,
  resumeSimulation,
  startSimulation,
  ticks,
  type Command,
  type Level,
  type Mistake,
  type Simulation,
  type State,
} from '../sim/index.ts';

const SIZE = 16;
const LENGTH = ticks(20);

/** Not whole seconds, so that they fall in the middle of waits. */
const COPIED_AT = [7, 203, 611];

const ADVICE =
  'Keep what it remembers on its blackboard or in createShared, roll with world.state.random, and take the time from world.state.tick';

/** Each kind and item that a mod adds is played in a yard: twice, and from copies. */
export function checkMods(catalog: Level['catalog']): Mistake[] {
  return [...catalog.kinds.values(), ...catalog.items.values()].flatMap(({ name, mod }) => {
    const fault = mod === undefined ? undefined : faultIn(yardWith(name, catalog));
    return fault ? { place: escapeControls(mod ?? ''), cause: `${name} ${fault}` } : [];
  });
}

/** Two of them, on the hero's way round a pillar, and someone of each side to fight. */
function yardWith(name: string, catalog: Level['catalog']): Level {
  const floor = Array<string>(SIZE).fill('#'.repeat(SIZE));
  const pillar = [...Array<string>(7).fill(''), '.......##', '.......##'];
  const two = [
    [8, 1, 3],
    [12, 1, 10],
  ].map((at) => ({ kind: name, at }));
  const others = [
    { kind: 'knight', at: [2, 1, 5] },
    { kind: 'brute', at: [13, 1, 14] },
  ];
  const file = {
    format: 1,
    layers: [floor, pillar, pillar],
    player: { at: [3, 1, 3], set: { health: 100_000, wounds: 50_000 } },
    actors: catalog.kinds.has(name) ? [...two, ...others] : others,
    items: catalog.items.has(name) && catalog.items.get(name)?.isPlaceable !== false ? two : [],
  };
  return readLevel(JSON.stringify(file), name, catalog);
}

/** The hero waits, and then runs round the yard, firing from half time on. */
function commandAt(tick: number): Command {
  const side = Math.floor(tick / ticks(2)) % 5;
  return { ...AT_REST, move: { x: [0, 1, 0, -1, 0][side]!, z: [0, 0, 1, 0, -1][side]! }, bolt: tick > LENGTH / 2 };
}

function faultIn(level: Level): string | undefined {
  const bus = createBus(console.error);
  const copies: State[] = [];
  const hashes: string[] = [];
  const first = startSimulation(level, 1, bus);
  const { state } = first.world;
  for (; state.tick < LENGTH && !state.ending; first.step(commandAt(state.tick))) {
    const unplain = findUnplain(state, 'state');
    if (unplain)
      return `has state that is not plain data, so it can’t be saved or compared: ${escapeControls(unplain)}`;
    if (COPIED_AT.includes(state.tick)) copies.push(structuredClone(state));
    if (state.tick % 10 === 0) hashes[state.tick] = hashState(state);
  }

  function differsFrom(run: Simulation): number | undefined {
    const { state: own } = run.world;
    for (; own.tick < hashes.length; run.step(commandAt(own.tick)))
      if (own.ending || (hashes[own.tick] && hashes[own.tick] !== hashState(own))) return own.tick;
    return undefined;
  }

  return withFastClock(() => {
    const again = differsFrom(startSimulation(level, 1, bus));
    if (again !== undefined) return `went another way when the same run was played again, by tick ${again}. ${ADVICE}`;
    const copy = copies.find((each) => differsFrom(resumeSimulation(level, each, bus)) !== undefined);
    return copy && `went another way from a copy of tick ${copy.tick}, as it would after a rewind. ${ADVICE}`;
  });
}

/** A run here takes milliseconds, so a wait on the real clock would never end in any of them, and all would agree. */
function withFastClock<Result>(work: () => Result): Result {
  const clocks = [Date, performance].map((clock) => ({ clock, now: clock.now.bind(clock) }));
  let ahead = 0;
  for (const { clock, now } of clocks) clock.now = () => now() + (ahead += 100);
  try {
    return work();
  } finally {
    for (const { clock, now } of clocks) clock.now = now;
  }
}

/** Says where the first thing is that is not a plain object, an array, a number, text, a flag or null. */
function findUnplain(value: unknown, place: string, within: unknown[] = []): string | undefined {
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `${place} is a ${typeof value}`;
  if (typeof value !== 'object' || value === null) return undefined;
  if (within.includes(value)) return `${place} holds itself`;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (isRecord(value) && prototype !== null && prototype !== Object.prototype)
    return `${place} is a ${value.constructor.name}`;
  for (const [key, part] of Object.entries(value)) {
    const found =
      typeof part === 'number'
        ? undefined
        : findUnplain(part, `${place}.${isRecord(part) && typeof part.id === 'string' ? part.id : key}`, [
            ...within,
            value,
          ]);
    if (found) return found;
  }
  return undefined;
}
