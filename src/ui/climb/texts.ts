import type { BoonName } from '../../climb/boons.ts';
import { HEALTH, MAX_ESCAPES, POINTS } from '../../climb/climb.ts';
import type { Twist } from '../../generate/castle-id.ts';
import { translated } from '../../i18n/language.ts';
import { CHINESE } from './texts.zh.ts';

type BoonTexts = Record<BoonName, [name: string, effect: (figure: number) => string]>;

/** By the names that a stored Climb has. One from another version may have others. */
type Names = Partial<Record<string, string>>;

const ENGLISH = {
  titles: { climb: 'The Climb', daily: 'The Daily' },
  about: {
    climb: 'Nine new castles, and then the tower. After each, choose a door and its boon.',
    daily: 'Today’s castles and doors, the same for everyone. Your first try counts.',
  },
  healthRule: `Health carries over. Being caught costs ${HEALTH.lossCosts}, a win gives ${HEALTH.winGives} back, and at 0 it is over.`,
  scoreRule: 'Score for crystals, speed, and either staying unseen or escaping soldiers.',
  start: 'Start',
  startToday: 'Start today’s Daily',
  instead: 'End it, and start today’s',
  continue: 'Continue',
  again: 'Climb again',
  practise: 'Practise',
  practice: 'Practice: only the first try of the day counts.',
  tomorrow: 'Nine new castles come tomorrow.',
  easierWaits: 'Your change to Easier applies after these castles.',
  giveUp: 'Give up',
  endsClimb: 'These castles end here. The score so far is kept.',
  endsDaily: (date: string) => `The Daily of ${date} ends here, with the score so far. No other try of it will count.`,
  tryAgain: 'Try again',
  seeScore: 'See your score',
  lost: (health: number, left: number) => `That cost ${health} health. You have ${left} left.`,
  noHealth: 'Your health is gone.',
  cleared: 'Castle won',
  door: 'A door',
  chooseDoor: 'Choose a door',
  chooseBoon: 'Choose a boon',
  take: (boon: string) => `Take ${boon}`,
  laterUse: 'Of more use in later castles',
  twists: { dark: 'Darkness', brute: 'A roaming brute', evoker: 'One more evoker' } satisfies Record<Twist, string>,
  twist: (name: string, points: number) => `${name}: +${points} points`,
  aboutTower: 'Only falls hurt its evoker. Break the four cracked pillars of each floor.',
  towerFell: 'The tower has fallen',
  oldRules: 'These castles keep the rules of 0.2.0, under which you began them.',
  oldBest: (score: number) => `Best before the tower was added: ${score}`,
  oldHistory: 'Before the tower was added',
  boonsTaken: 'Your boons:',
  top: 'You have won every castle!',
  ended: (won: number, count: number) => `You won ${won} of ${count} castles.`,
  newBest: 'Your best so far!',
  result: 'Result',
  copyResult: 'Copy result',
  history: 'Your Dailies',
  stillCounts: (castle: number) => `What you scored before castle ${castle} still counts.`,
  countsAsEasier: 'It counts as Easier, which keeps its own best.',
  otherTab: 'This went on in another tab. Here is where it stands now.',
  notStored: 'The browser would not store this, so it will be lost when the page closes.',
  marks: { won: 'won', retried: 'won after a loss', lost: 'lost', ahead: 'not played' },

  rows: {
    crystals: 'Crystals',
    escapes: 'Escapes',
    unseen: 'Unseen',
    unhurt: 'Unhurt',
    seconds: 'Speed',
    health: 'Health left',
    twist: 'Twists',
    tower: 'The tower',
  } as Names,
  rowRules: {
    crystals: `${POINTS.crystal} each`,
    escapes: `${POINTS.escape} each, up to ${MAX_ESCAPES}`,
    unseen: `${POINTS.clean} if never seen`,
    unhurt: `${POINTS.clean} if never hit`,
    health: `${POINTS.health} each`,
  } as Names,
  underPar: (par: string) => `seconds under ${par}`,

  boons: {
    'three-lines': ['Fan of fangs', (count) => `Each cast sends ${count} lines of fangs.`],
    echo: [
      'Echo',
      (count) =>
        count > 1 ? `Each cast bites ${count} more times, a second apart.` : 'Each cast bites again a second later.',
    ],
    'erupting-decoy': [
      'Erupting decoy',
      (time) => `A dash leaves a copy of you, which bursts into fangs. Every ${time} s.`,
    ],
    'spare-shield': ['Shield', () => 'Saves you from one hit or catch. You keep it until it breaks.'],
    'long-dash': ['Long dash', (metres) => `Your dash goes ${metres} m, not 2.4 m.`],
    'silent-feet': [
      'Silent feet',
      (percent) => `You move without a sound, and soldiers’ rings are ${percent}% smaller.`,
    ],
    decoy: ['Decoy', (time) => `A dash leaves a copy of you. Enemies go for it for ${time} s.`],
    'chain-bolt': [
      'Chain bolt',
      (count) => `Bolts jump on to ${count} more ${count > 1 ? 'monsters or lamps' : 'monster or lamp'}.`,
    ],
    'frost-bolt': ['Frost bolt', (time) => `Bolts slow enemies for ${time} s, even soldiers and guards who chase you.`],
    shield: [
      'Shield',
      (count) => `Saves you from ${count} ${count > 1 ? 'hits or catches' : 'hit or catch'} in every castle.`,
    ],
    'long-reach': ['Long reach', (metres) => `Take crystals and loot from ${metres} m away.`],
    'crystal-rush': ['Crystal rush', (time) => `Each crystal makes you faster and stronger for ${time} s.`],
    'healing-crystals': ['Healing crystals', (health) => `Each crystal gives back ${health} health.`],
  } satisfies BoonTexts as BoonTexts,
};

export type Texts = typeof ENGLISH;

export const CLIMB_TEXTS = translated(ENGLISH, { zh: CHINESE });
