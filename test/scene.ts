/** Draw a map in a test, run it through the real level reader and simulation, and read back what happened. */
import {
  AT_REST,
  createBus,
  readLevel,
  reindex,
  startSimulation,
  ticks,
  type Command,
  type Events,
  type EventType,
  type GameEvent,
  type Level,
  type World,
} from '../src/sim/index.ts';

/** The height of the ground in a plan. It is this thick so that pits can be dug in it. */
export const FLOOR = 3;

/** What each sign of a plan stands for: a column of blocks, lowest first. A digit is stone that many blocks high. */
const COLUMNS = {
  '.': '###',
  '#': '######',
  o: '###ooo',
  '*': '###***',
  _: '###_',
  '|': '###|',
  '=': '###=',
  '~': '###~',
  u: '##', // a pit one deep
  v: '#', // a pit two deep
  '%': '###%%%', // a cracked wall
  '+': '..%', // a cracked floor over nothing
  ' ': '', // a hole through the world
};

/** Capitals place things. Ids follow reading order: `soldier-1`, `soldier-2` … */
export const MARKERS = {
  P: 'player',
  S: 'soldier',
  E: 'evoker',
  V: 'vex',
  H: 'sheep',
  T: 'sentry',
  B: 'brute',
  K: 'knight',
  A: 'archer',
  C: 'crystal',
  L: 'loot',
  U: 'buff',
  X: 'trap',
  G: 'guard',
  M: 'lamp',
  Q: 'exit',
};

const ITEMS = ['crystal', 'loot', 'buff', 'trap', 'lamp', 'exit'];

/** Any other key goes into the level file as it is: `zones`, `tuning`, `mode`, `spawns`, more `actors` … */
export interface Sketch {
  /** The map from above, north first. */
  plan?: string[];
  /** More signs for the plan, each a column of blocks, lowest first: `{ r: '###...#' }` is floor under a roof. */
  columns?: Record<string, string>;
  /** Instead of a plan: layers as in a level file, with markers standing in the air. */
  layers?: string[][];
  /** More fields for a marker's entry in the level file. In a plan, `on` is the sign that it stands on. */
  cast?: Record<string, { on?: string; [field: string]: unknown }>;
  seed?: number;
  actors?: object[];
  items?: object[];
  [key: string]: unknown;
}

/** A command, with what it leaves out at rest; or a function that gives one each tick. */
export type Driver = Partial<Command> | ((world: World) => Partial<Command> | undefined);

export const NORTH = { move: { x: 0, z: -1 } };
export const EAST = { move: { x: 1, z: 0 } };
export const WEST = { move: { x: -1, z: 0 } };

/** A plan of open floor, with signs at some of its cells: `field(9, 9, { P: [1, 4], '#': [[3, 3], [3, 4]] })`. */
export function field(width: number, depth: number, signs: Record<string, number[] | number[][]> = {}): string[] {
  const rows = Array.from({ length: depth }, () => Array(width).fill('.'));
  for (const [sign, cells] of Object.entries(signs)) {
    for (const [x, z] of (Array.isArray(cells[0]) ? cells : [cells]) as number[][]) rows[z][x] = sign;
  }
  return rows.map((row) => row.join(''));
}

/** The level file that a sketch stands for. */
export function levelFile({ plan, columns, layers, cast = {}, seed: _seed, ...rest }: Sketch) {
  const file = { format: 1, ...rest, layers, player: {}, actors: [] as object[], items: [] as object[] };
  const isMarker = (sign: string) => sign in MARKERS || sign in cast;
  const place = (sign: string, at: number[]) => {
    const { on: _on, kind = MARKERS[sign], ...fields } = cast[sign] ?? {};
    if (kind === 'player') file.player = { at, ...fields };
    else file[ITEMS.includes(kind) ? 'items' : 'actors'].push({ kind, at, ...fields });
  };

  if (plan) {
    const columnOf = (sign: string): string => columns?.[sign] ?? COLUMNS[sign] ?? '#'.repeat(FLOOR + Number(sign));
    const stacks = plan.map((row, z) =>
      row.split('').map((sign, x) => {
        if (!isMarker(sign)) return columnOf(sign);
        const column = columnOf(cast[sign]?.on ?? '.');
        place(sign, [x, column.search(/[._=~](?!.*%)|$/), z]);
        return column;
      }),
    );
    const height = Math.max(FLOOR + 1, ...stacks.flat().map((column) => column.length));
    file.layers = Array.from({ length: height }, (_, y) =>
      stacks.map((row) => row.map((column) => column[y] ?? '.').join('')),
    );
  } else {
    file.layers = layers?.map((rows, y) =>
      rows.map((row, z) => row.replace(/./g, (sign, x) => (isMarker(sign) ? (place(sign, [x, y, z]), '.') : sign))),
    );
  }
  file.actors.push(...(rest.actors ?? []));
  file.items.push(...(rest.items ?? []));
  return file;
}

export const levelOf = (sketch: Sketch): Level => readLevel(JSON.stringify(levelFile(sketch)), 'scene');

export const scene = (sketch: Sketch) => play(levelOf(sketch), sketch.seed);

export type Scene = ReturnType<typeof play>;

/** Starts a run of any level, such as one that is shared by many seeds. */
export function play(level: Level, seed = 1) {
  const log: GameEvent[] = [];
  const bus = createBus((error) => {
    throw error;
  });
  bus.onAny((event) => log.push(event));
  const simulation = startSimulation(level, seed, bus);
  const { world } = simulation;
  const { state } = world;

  const step = (driver: Driver = {}) =>
    simulation.step({ ...AT_REST, ...(typeof driver === 'function' ? driver(world) : driver) });

  /** The events of one type so far, or only those with these fields. */
  const events = <Type extends EventType>(type: Type, fields: object = {}, from = 0) =>
    log
      .slice(from)
      .filter(
        (event) => event.type === type && Object.entries(fields).every(([key, value]) => event[key] === value),
      ) as Events[Type][];

  /** Living or lately dead. A kind's name will do for the first of that kind. */
  function actor(id: string) {
    const all = [...state.actors, ...state.fallen];
    const found = all.find((each) => each.id === id) ?? all.find((each) => each.kind === id);
    if (!found) throw new Error(`There is no ${id}.`);
    return found;
  }

  return {
    level,
    simulation,
    world,
    state,
    log,
    player: world.player,
    actor,
    events,
    step,

    /** Runs for that long, or until the game is over. */
    run(seconds: number, driver?: Driver) {
      for (let left = ticks(seconds); left > 0 && !state.ending; left--) step(driver);
      return this;
    },

    /** Runs until the next event of that type, and returns it; or until the test passes. Throws if neither comes. */
    until(awaited: EventType | ((world: World) => unknown), driver?: Driver, seconds = 60) {
      for (let left = ticks(seconds); left > 0 && !state.ending; left--) {
        const from = log.length;
        step(driver);
        const found = typeof awaited === 'string' ? events(awaited, {}, from)[0] : awaited(world);
        if (found) return found;
      }
      throw new Error(`Waited until tick ${state.tick} for ${String(awaited)}. Ending: ${state.ending?.outcome}.`);
    },

    /** Moves someone by hand, to stage what would take long to walk into. */
    put(id: string, x: number, z: number, y = actor(id).at.y) {
      actor(id).at = { x, y, z };
      reindex(world);
      return this;
    },
  };
}

/** The seeds from 1 to `count`. */
export const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
