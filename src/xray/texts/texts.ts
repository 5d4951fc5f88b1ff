/** The texts of what only Fangfall's X-ray has. Ids, events and tunables keep the names that they have in files and in the code. */
import { translated } from '../../i18n/language.ts';
import type { OverlayName } from '../../inspector/overlays.ts';
import { type StyleName as SharedStyleName } from '../../inspector/styles.ts';
import type { FangRay, SightKind, Unit } from '../../sim/index.ts';
import type { COMMON_OVERLAYS } from '../overlays/registry.ts';
import type { Tab } from '../state.ts';
import { inMetresBeside, inSeconds, rounded } from '../../inspector/texts/numbers.ts';
import type { StyleName } from '../styles.ts';
import { CHINESE } from './texts.zh.ts';

const few = (ids: string[]): string => (ids.length > 2 ? `${ids[0]} and ${ids.length - 1} more` : ids.join(' and '));

const ENGLISH = {
  close: 'Close',
  showsOthers: 'Draw every actor',
  recap: { title: 'What happened', back: 'Back', again: 'Watch again' },
  tabs: { inspect: 'Inspect', tune: 'Tune', log: 'Log', cost: 'Cost' } satisfies Record<Tab, string>,

  titles: {
    light: 'Light',
    sensors: 'Sensors',
    fangs: 'Fangs and pins',
    falls: 'Cracked stone',
    hate: 'Hate',
    autoFight: 'Auto-fight',
    drawings: 'Its own drawing',
    paths: 'Paths',
    physics: 'Physics',
  } satisfies Record<Exclude<keyof typeof COMMON_OVERLAYS, OverlayName>, string>,

  legend: {
    cell: 'The cell pointed at',

    zone: 'Its zone',
    lastSeen: 'Last seen, and timer',

    ray: 'Ray, and its cells',
    ground: 'Block that holds a fang',
    gap: 'No fang',
    ringRange: 'Rings inside, line outside',
    vexBox: 'Vexes that it counts',

    willBite: 'A fang is about to bite',
    lingers: 'It still bites all but heroes',
    pin: 'Pinned, until the ring opens',
    aim: 'Where the hero would cast',

    cracked: 'Blocks that fall together',
    wouldFall: 'Its cast would break this',
    falling: 'Broken, and about to fall',
    fallen: 'Where blocks have fallen',

    seen: 'A cell that it sees',
    onRay: 'Seen, on one of 8 rays',
    inField: 'Seen, between rays',
    blindSpot: 'Blind spot of rays',
    step: 'A possible step',
    chosenStep: 'The chosen step',

    mostHate: 'Its target',
    hate: 'Others, by their hate',

    radius: 'It fights within this',
    anchor: 'Anchor, in field mode',
    dodge: 'Its dodge',
    chosen: 'What it is going for',
    skipped: 'Skipped for now',

    lightEdge: 'The edge of the light',
    lampOut: 'A lamp that is out',

    drawn: 'Lines and texts of a bot or a mod',
    drawnCell: 'Cells that it has marked',
    flow: 'Flow field: the way to the target',
    opened: 'Searched cells, from low cost to high',

    wall: 'Wall box beside a body',
    velocity: 'Velocity',
  } satisfies Record<Exclude<StyleName, SharedStyleName>, string>,

  /** Labels in the picture. */
  marks: {
    corner: (side: number, sides: number) => `corner ${side} of ${sides}`,
    turnsHere: 'turns early',
    lastSeen: (left: number) => `last seen · ${inSeconds(left)}`,
    ringRange: (metres: number) => `rings within ${metres} m`,
    vexes: (count: number) => `vexes counted: ${count}`,
    hate: (hate: number) => `hate ${rounded(hate)}`,
    anchor: 'anchor',
    afterTheFight: 'after the fight',
    noWay: (left: number) => `no way there · retries in ${inSeconds(left)}`,
    noticedBy: (count: number) => (count === 0 ? 'hidden here' : `noticed here by ${count}`),
    crouchHere: 'hidden here if crouching',
    heardBy: (count: number) => `steps heard by ${count}`,
    lit: 'in the light',
    unlit: 'in the dark',
    lampOut: 'out',
    bitesIn: (left: number) => `bites in ${inSeconds(left)}`,
    lingers: (left: number) => `lingers ${inSeconds(left)}`,
    pinned: (left: number) => `pinned · ${inSeconds(left)}`,
    wouldFall: (count: number) => `${count} ${count === 1 ? 'block' : 'blocks'} would fall`,
    hangsOn: (count: number) => `hangs on ${count} ${count === 1 ? 'pillar' : 'pillars'}`,
    fallsIn: (left: number, by: string) => `falls in ${inSeconds(left)} · ${by}`,
    fell: (ago: number, by: string) => `fell ${inSeconds(ago)} ago · ${by}`,
  },

  cell: {
    title: (cell: string) => `A hero at ${cell}`,
    invite: 'Point at a cell to see who would notice a hero there.',
    byKeys: 'Point by keys',
    keysHelp: 'Arrows move it. PgUp, PgDn change storey.',
    noticed: 'would notice',
    unseenCell: 'not a cell that it sees',
    nobody: 'Nobody here looks for heroes.',
    more: (count: number) => `and ${count} more who would`,
    standing: 'Upright:',
    crouching: 'Crouching:',
    exposure: (seenBy: string[], heardBy: string[]) =>
      `${seenBy.length > 0 ? `seen by ${few(seenBy)}` : 'unseen'}; ${heardBy.length > 0 ? `steps heard by ${few(heardBy)}` : 'unheard'}`,
  },

  inspect: {
    follow: 'Follow',
    zoom: 'Zoom',
    health: (left: number, full: number) => `Health ${rounded(left) || (left > 0 ? 0.01 : 0)} of ${rounded(full)}`,
    target: (id: string) => `Target: ${id}`,
    landed: 'The spell lands',
  },

  soldier: {
    title: 'Temper',
    escapes: 'Escapes',
    reach: 'Reach',
    chaseSpeed: 'Chase',
    metresPerSecond: (speed: number) => `${speed.toFixed(1)} m/s`,
    giveUp: 'Giving up',
  },

  pin: {
    title: 'Pinned',
    left: 'Free in',
    by: (id: string) => `Bitten by the fangs of ${id}.`,
    means: 'A pin is a status, not a goal. While it lasts no goal runs, and it can’t move, see, hear or catch.',
  },

  cast: {
    title: 'Its fangs',
    charges: 'Charges',
    nextCharge: 'Next in',
    crackedStone: 'cracked stone',
    aim: (target: string | null) => (target === null ? 'casts straight ahead' : `casts at ${target}`),
    rule: 'Cast aims at the nearest chaser within 6 m, or else at an enemy or cracked stone ahead.',
    noCharge: 'It has no charge. Each crystal gives one.',
    grab: 'Taking a crystal during a hunt',
  },

  fangs: {
    cast: 'The fangs that it cast',
    planned: 'If it cast fangs now',
    pattern: (metres: number, limit: number) =>
      metres < limit
        ? `${inMetresBeside(metres, limit)} is under ${limit}: two rings.`
        : `${inMetresBeside(metres, limit)} is ${limit} or more: a line.`,
    held: (held: number, all: number) => `${held} of ${all} find ground.`,
    cooldowns: 'Cooldowns',
    readyIn: (left: number) => (left > 0 ? inSeconds(left) : 'ready'),
    noTarget: 'It has no target to aim at.',
    chart: 'Each fang’s column from the side. Dashed blocks have no sturdy top.',
    outcomes: {
      held: 'held',
      'no-ground': 'no sturdy top in reach',
      buried: 'buried in a block',
    } satisfies Record<FangRay['outcome'], string>,
    vexes: (count: number) => `To summon, its roll must be higher than its count of vexes: ${count}.`,
  },

  sight: {
    title: 'Field of view and rays',
    kinds: { field: 'Field', rays: 'Rays' } satisfies Record<SightKind, string>,
    cells: (count: number) => `${count} cells`,
    inUse: 'in use',
    blind: (count: number, all: number) =>
      `Rays leave ${count} blind spots, ${Math.round((100 * count) / Math.max(1, all))}% of the field.`,
  },

  hate: { title: 'Hate table', empty: 'Empty: it knows of no hero.', target: 'target' },

  rewire: {
    use: (goal: string) => `Use ${goal}`,
    earlier: (goal: string) => `Move ${goal} up`,
    later: (goal: string) => `Move ${goal} down`,
    pending: (goals: string[]) => `When you play on or restart: ${goals.join(', ') || 'no goals'}.`,
    summoned: 'It was summoned, so restarts, links and exports leave this change out.',
  },

  tune: {
    kind: 'Kind',
    reset: 'Reset',
    resetOne: (key: string) => `Reset ${key}`,
    resetAll: 'Reset all',
    restart: 'Restart with it',
    restartHelp: 'Restart with this tuning and the same seed',
    noRecord: 'Changes apply at once. A tuned run sets no record.',
    inReplay: 'The replay stays as it was. Changes apply when you play on from here, or restart.',
    afterEnd: 'The run is over. Changes apply when you restart, or rewind and play on.',
    valueInReplay: (value: string) => `In this replay: ${value}.`,
    ownGoals: (ids: string[]) =>
      `You gave ${ids.length > 2 ? `${ids.length} actors` : ids.join(' and ')} other goals, in Inspect.`,
    exactly: (key: string) => `${key}, exactly`,
    ownValue: (ids: string[]) =>
      `The level sets its own value for ${ids.length > 2 ? `${ids.length} actors` : ids.join(' and ')}.`,
    units: {
      m: 'm',
      'm/s': 'm/s',
      s: 's',
      cells: 'cells',
      points: 'points',
      '×': '×',
      '°': '°',
      '°/s': '°/s',
    } satisfies Record<Unit, string>,
  },

  /** The words around the numbers of a roll. */
  roll: {
    against: (roll: number, vexes: number) => `${roll} against ${vexes} vexes`,
    againIn: (time: string) => `again in ${time}`,
  },

  log: {
    filter: 'Filter',
    example: 'Filter, such as: soldier-1 -patrol',
    empty: 'No event matches.',
    help: 'Newest first. Choose one to go to its tick.',
  },

  cost: {
    frame: 'A frame',
    tick: 'A tick',
    phases: { thinking: 'senses, goals and paths', physics: 'physics', rules: 'shots, fangs, items and the score' },
    drawCalls: 'Draw calls',
    actors: 'Actors',
    milliseconds: (time: string) => `${time} ms`,
    note: 'Averages over the last half second. The frame and the draw calls include X-ray’s own.',
  },

  paths: {
    algorithms: { dijkstra: 'Dijkstra', 'a-star': 'A*', fast: 'Fast search' },
    straightWalk: 'straight walk, no search',
    followsFlow: 'follows the flow field, no search',
    searched: (count: number) => `${count} ${count === 1 ? 'cell' : 'cells'} searched`,
    cost: (metres: number) => `cost ${metres.toFixed(1)}`,
    status: { found: 'found', unreachable: 'unreachable' },
    comparison: 'Cells searched for this path',
    inUse: 'in use',
  },

  replay: {
    note: 'Bot’s note',
    command: 'Command',
    seeking: (second: number) => `Going to ${second} s`,
    cancel: 'Cancel',
    differs: (second: number) =>
      `From ${second} s on, this run differs from its recording. The file is from another version or was edited, or a mod has hidden state (fangfall check --mod finds it).`,
  },

  time: {
    steps: { back: 'One tick back', forward: 'One tick forward' },
    speed: 'Speed',
    seconds: (seconds: number) => `${seconds.toFixed(2)} s`,
    tick: (tick: number) => `tick ${tick}`,
    past: (seconds: number) => `${inSeconds(seconds)} back. This is a replay, so the hero’s controls are off.`,
    takeOver: 'Play on from here',
    undo: 'Undo',
    undoHelp: 'Back to the run as it was before “Play on from here”',
    redo: 'Redo',
    redoHelp: 'Back to the run that Undo left',
    ended: (outcome: string, by = '') =>
      `${outcome}${by && ` (${by})`}. Rewind to see why, or to try again from there.`,
    held: 'Paused. Tab goes through the panels.',
    running: 'Pick an actor to see what it is thinking.',
    menu: 'Menu and sharing',
  },
};

export type Texts = typeof ENGLISH;

export const TEXTS = translated(ENGLISH, { zh: CHINESE });
