/** The rules of the Climb, as functions from plain data to plain data. Nothing here knows of the page or the clock. */
import { THEMES, type ThemeName } from '../generate/castle-id.ts';
import { createDice, type Dice } from '../generate/dice.ts';
import { generateCastle } from '../generate/generate.ts';
import {
  BUILT_IN_CATALOG,
  itemsOf,
  mergeTuning,
  parseFields,
  RULES_OF_0_2,
  schemasOf,
  scramble,
  seconds,
  type Tuning,
  type TuningRow,
  type World,
} from '../sim/index.ts';
import { BOON_NAMES, BOONS, figureOf, rankOf, type BoonName } from './boons.ts';
import { withoutSources, type Castle, type CastleResult, type Climb, type Tally } from './saved.ts';

const DIFFICULTIES = [1, 2, 3, 4, 5, 6, 7, 9, 10];

export const HEALTH = { full: 50, fullOnEasier: 100, lossCosts: 10, winGives: 5 };

export const POINTS = { crystal: 25, escape: 25, clean: 100, second: 1, health: 5 };

/** Later escapes in the same castle score nothing, or a patient player could stay there for ever. */
export const MAX_ESCAPES = 6;

const OFFERED = 3;

/** Each three castles have every theme, and no theme follows itself. The courts are first: they need only running. */
function chooseThemes(dice: Dice): ThemeName[] {
  const themes: ThemeName[] = [];
  while (themes.length < DIFFICULTIES.length) {
    const round = dice.shuffled(THEMES);
    if (themes.length === 0 ? round[0] === 'courts' : round[0] !== themes.at(-1)) themes.push(...round);
  }
  return themes;
}

/** The Daily's seed, from a date such as `2027-01-31`. */
export const seedOfDate = (date: string): number => Number(date.replaceAll('-', ''));

export type ClimbStart = Pick<Climb, 'id' | 'seed' | 'date' | 'easier' | 'isPractice'> & { version: string };

/** Every castle is built now, so that an update of the game can't change a Climb that has begun. */
export function startClimb({ version, ...start }: ClimbStart): Climb {
  const dice = createDice(start.seed);
  const themes = chooseThemes(dice);
  const castles = DIFFICULTIES.map((difficulty, index) => {
    const [theme, seed] = [themes[index] ?? 'courts', dice.whole(1, 999_999)];
    return { theme, difficulty, seed, source: generateCastle({ theme, difficulty }, seed) };
  });
  const health = start.easier ? HEALTH.fullOnEasier : HEALTH.full;
  return {
    ...start,
    revision: 0,
    versions: [version],
    hasFangs: true,
    countsAsEasier: start.easier,
    castles,
    results: [],
    stage: 'castle',
    losses: 0,
    health,
    fullHealth: health,
    boons: [],
    tuning: {},
  };
}

/** The castle that is being played, or that comes next. */
export const castleOf = (climb: Climb): Castle | undefined => climb.castles[climb.results.length];

/** Its level file. One that didn't fit in storage is built again. */
export const sourceOf = (castle: Castle): string => castle.source || generateCastle(castle, castle.seed);

/** Leaves out the tunables and values that this version's hero doesn't have. */
function allowedOf(player: TuningRow): TuningRow {
  const read = parseFields(schemasOf(BUILT_IN_CATALOG).tuning, { player }, '', []) as Tuning;
  return Object.fromEntries(Object.entries(read.player ?? {}).filter(([, value]) => value !== undefined));
}

/** What a run of the current castle starts with. */
export function setupOf(climb: Climb): { seed: number; easier: boolean; tuning: Tuning } {
  const { easier, fullHealth, health, losses } = climb;
  const player = allowedOf({ ...climb.tuning, health: fullHealth, wounds: fullHealth - health });
  // An evoker can summon for ever, so loot from its vexes would be health without end.
  const tuning = mergeTuning(climb.hasFangs ? {} : RULES_OF_0_2, { player, vex: { loot: false } });
  return { seed: (castleOf(climb)?.seed ?? 0) + losses, easier, tuning };
}

/** How the current castle scores, as it stands. The bonuses come only with a win. */
export function tallyOf(climb: Climb, { level, state, player }: World): Tally {
  const isWon = state.ending?.outcome === 'won';
  const isLast = climb.results.length === climb.castles.length - 1;
  // In a keep there is no hiding.
  const isFight = castleOf(climb)?.theme === 'keep';
  const isClean = isWon && climb.losses === 0 && (isFight ? player.hurtAt < 0 : state.unseen);
  const par = Math.floor(level.par?.seconds ?? 0);
  const spare = isWon ? Math.max(0, par - Math.floor(seconds(state.tick))) : 0;
  const crystals = level.items.filter(({ kind }) => kind === 'crystal').length - itemsOf(state, 'crystal').length;
  const row = (name: string, count: number, each: number): Tally[number] => ({ name, count, points: count * each });
  return [
    row('crystals', crystals, POINTS.crystal),
    ...(castleOf(climb)?.theme === 'courts' ? [row('escapes', Math.min(state.score, MAX_ESCAPES), POINTS.escape)] : []),
    row(isFight ? 'unhurt' : 'unseen', Number(isClean), POINTS.clean),
    { ...row('seconds', spare, POINTS.second), par },
    ...(isWon && isLast ? [row('health', Math.ceil(player.health ?? 0), POINTS.health)] : []),
  ];
}

function leaveCastle(climb: Climb, result: Omit<CastleResult, 'losses'>): Climb {
  const results = [...climb.results, { ...result, losses: climb.losses }];
  const stage = result.isWon && results.length < climb.castles.length ? 'boon' : 'over';
  const left = { ...climb, results, stage, losses: 0, attempt: undefined } as const;
  return withoutSources(left, stage === 'over' ? Infinity : results.length);
}

/** Call it once, when a run of the current castle has ended. A lost run scores only if it ends the Climb. */
export function endAttempt(climb: Climb, world: World): Climb {
  const [tally, left] = [tallyOf(climb, world), Math.ceil(world.player.health ?? 0)];
  if (world.state.ending?.outcome === 'won') {
    const health = Math.min(climb.fullHealth, left + HEALTH.winGives);
    return leaveCastle({ ...climb, health }, { isWon: true, tally });
  }
  // What it healed is lost too, so that losing on purpose gains nothing.
  const health = Math.max(0, Math.min(climb.health, left) - HEALTH.lossCosts);
  const next = { ...climb, health, losses: climb.losses + 1, attempt: undefined };
  return health > 0 ? next : leaveCastle(next, { isWon: false, tally });
}

/** An attempt that was left midway keeps its points. */
export const giveUp = (climb: Climb): Climb => leaveCastle(climb, { isWon: false, tally: climb.attempt?.tally ?? [] });

/** The boons are dealt like cards from the seed alone, so everyone is offered the same, whatever they took before. */
export function offersOf({ seed, results }: Climb): BoonName[] {
  const turn = results.length - 1;
  const turnsPerDeck = Math.floor(BOON_NAMES.length / OFFERED);
  const deck = createDice(scramble(seed) + 1 + Math.floor(turn / turnsPerDeck)).shuffled(BOON_NAMES);
  return deck.slice((turn % turnsPerDeck) * OFFERED).slice(0, OFFERED);
}

export function takeBoon(climb: Climb, name: BoonName): Climb {
  const boons = [...climb.boons, name];
  const tuning = { ...climb.tuning, ...BOONS[name].tuning(figureOf(name, rankOf(name, boons))) };
  return { ...climb, boons, tuning, stage: 'castle' };
}
