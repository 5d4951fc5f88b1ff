/** X-ray's texts. Ids, goals, events and tunables keep the names that they have in the code. */
import { translated } from '../../i18n/language.ts';
import type { OverlayName } from '../overlays.ts';
import type { StyleName } from '../styles.ts';
import { inSeconds, percent, rounded } from './numbers.ts';
import { CHINESE } from './texts.zh.ts';

const ENGLISH = {
  title: 'X-ray',
  overlays: 'Overlays',
  legendOf: (overlay: string) => `Legend of ${overlay}`,
  titles: {
    guard: 'Routes and paths',
    cones: 'Vision cone',
    noise: 'Noise',
    occupancy: 'Occupancy map',
  } satisfies Record<OverlayName, string>,

  legend: {
    picked: 'The picked actor',
    body: 'A body',
    route: 'Its route',
    leg: 'The next corner',
    path: 'Its path',
    awareness: 'Awareness: closed when full',
    reach: 'How far it sees',
    darkReach: 'How far it sees in the dark',
    clearLine: 'Clear line of sight',
    brokenLine: 'Not noticed',
    blocker: 'Blocked here',
    seenCrouching: 'Seen, even crouching',
    seenStanding: 'Seen, unless crouching',
    heard: 'Where the noise is heard',
    noise: 'Its reach, without walls',
    clue: 'What a guard noticed',
    likely: 'Where the hero may be, from unlikely to likely',
    searchTarget: 'Where a searcher is going',
    sighting: 'The last sighting',
  } satisfies Record<StyleName, string>,

  /** Labels in the picture. */
  marks: {
    point: (rank: number, count: number, wait: number) =>
      `point ${rank} of ${count}${wait > 0 ? ` · waits ${inSeconds(wait)}` : ''}`,
    post: 'its post',
    awareness: (share: number) => `awareness ${percent(share)}`,
    noise: (name: string, metres: number) => `${name} · ${rounded(metres)} m`,
    clues: { 'heard-noise': 'heard here', 'saw-something': 'seen here', 'another-goes': 'only looks' },
    seenAgo: (ago: number) => `last seen ${inSeconds(ago)} ago`,
  },

  /** In English, a kind of noise is its own name. */
  noises: new Map<string, string>(),

  inspect: {
    actor: 'Actor',
    previous: 'Previous actor',
    next: 'Next actor',
    nobody: 'Nothing is watched yet.',
    absent: 'Not alive at this moment.',
    goals: 'Goals, most urgent first',
    unnamed: (rank: number) => `goal ${rank}`,
    window: (seconds: number) => `bars: last ${seconds} s`,
    runs: 'runs',
    refused: 'does not run',
    notAsked: 'not asked',
    values: 'Values',
    position: 'position',
    events: 'Recent events',
    noEvents: 'Nothing yet.',
  },

  tree: {
    title: 'Behaviour tree',
    whole: 'Whole tree',
    running: 'running',
    success: 'succeeded',
    failure: 'failed',
    skipped: 'not asked',
  },

  guard: {
    awareness: 'Awareness',
    window: (seconds: number) => `chart: last ${seconds} s`,
    chart: 'Awareness over time',
    now: 'Now',
    sees: (distance: string) => `It sees the player, ${distance} away.`,
    seesNot: (reason: string) => `It doesn’t see the player: ${reason}.`,
    hunt: 'Hunt',
    unseenFor: 'Unseen for',
    cells: 'Cells on the map',
    searches: {
      occupancy: 'It goes to the likeliest cell that is not near another searcher’s.',
      random: 'It goes to random places near the last sighting.',
      'last-seen': 'It goes to the last sighting, and looks round.',
    },
  },

  time: {
    title: 'Time',
    play: 'Play',
    pause: 'Pause',
    back: 'One step back',
    forward: 'One step forward',
    rewind: 'One second back',
    scrub: 'Rewind',
    live: 'Click an agent to see what it is thinking.',
    past: (seconds: number) => `${inSeconds(seconds)} back`,
    goLive: 'Back to now',
  },

  /** A verdict's code in words. Each must read well after a goal's name, as a reason for it or against it. */
  reasons: {
    busy: 'can’t interrupt the running goal',
    'switched-off': 'switched off',
    'nothing-better': 'nothing above it applies',
    'condition-met': 'its condition is met',
    'condition-not-met': 'its condition is not met',

    waiting: 'waiting',
    finished: 'finished',
    'cooling-down': 'cooling down',
    'out-of-time': 'out of time',

    'out-of-range': 'too far',
    'behind-cover': 'behind cover',
    'outside-cone': 'outside its cone',
    'in-the-dark': 'too far to see in the dark',
    noticed: 'in range, on a clear line',

    'saw-player': 'it sees the player',
    'on-the-trail': 'it has lost sight',
    'lost-player': 'it has lost the player',
    'sees-nobody': 'it sees nobody',
    'not-sure-yet': 'its awareness is not full yet',
    'no-hunt': 'it is in no hunt',
    'hunt-is-on': 'the player was seen a moment ago',
    'hunt-is-over': 'nobody has seen the player for too long',
    'nothing-heard': 'it has heard and seen nothing',
    'heard-noise': 'it heard a noise',
    'saw-something': 'it saw something',
    'another-goes': 'it heard a noise, but a nearer guard goes',
  },

  /** The words around a reason's numbers. */
  phrases: {
    comma: ', ',
    givesUpIn: (time: string) => `gives up in ${time}`,
    limited: (distance: string, limit: number) => `${distance} (limit\u00a0${limit})`,
    outOf: (count: number, limit: number) => `${count} of ${limit}`,
  },
};

export type Texts = typeof ENGLISH;

export const TEXTS = translated(ENGLISH, { zh: CHINESE });
