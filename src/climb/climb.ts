/** The rules of the Climb, as functions from plain data to plain data. Nothing here knows of the page or the clock. */
import TOWER from '../../assets/levels/tower.json?raw';
import { generateCastle } from '../generate/generate.ts';
import {
  BUILT_IN_CATALOG,
  isA,
  itemsOf,
  mergeTuning,
  parseFields,
  player,
  RULES_OF_0_2,
  schemasOf,
  seconds,
  type Tuning,
  type TuningRow,
  type World,
} from '../sim/index.ts';
import { BOONS, figureOf, rankOf, type BoonName } from './boons.ts';
import { doorsOf, planDoors } from './doors.ts';
import { withoutSources, type Castle, type CastleResult, type Climb, type Tally } from './saved.ts';

export const HEALTH = { full: 50, fullOnEasier: 100, lossCosts: 10, winGives: 5 };

export const POINTS = { crystal: 25, escape: 25, clean: 100, second: 1, health: 5, twist: 75, tower: 300 };

/** Later escapes in the same castle score nothing, or a patient player could stay there for ever. */
export const MAX_ESCAPES = 6;

/** The Daily's seed, from a date such as `2027-01-31`. */
export const seedOfDate = (date: string): number => Number(date.replaceAll('-', ''));

export type ClimbStart = Pick<Climb, 'id' | 'seed' | 'date' | 'easier' | 'isPractice'> & { version: string };

export function startClimb({ version, ...start }: ClimbStart): Climb {
  const castles = planDoors(start.seed).map(([door], index) => (index === 0 ? built(door!.castle) : door!.castle));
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

/** Its level file. One that isn't stored is built from its seed. */
export const sourceOf = ({ source, theme, seed, ...id }: Castle): string =>
  source || (theme === 'tower' ? TOWER : generateCastle({ ...id, theme }, seed));

/** A castle is stored once it is entered, so that an update of the game can't change it. */
const built = (castle: Castle): Castle => ({ ...castle, source: sourceOf(castle) });

/** Leaves out the tunables and values that this version's hero doesn't have. */
function allowedOf(row: TuningRow): TuningRow {
  const read = parseFields(schemasOf(BUILT_IN_CATALOG).tuning, { player: row }, '', []) as Tuning;
  return Object.fromEntries(Object.entries(read.player ?? {}).filter(([, value]) => value !== undefined));
}

/** What a run of the current castle starts with. */
export function setupOf(climb: Climb): { seed: number; easier: boolean; tuning: Tuning } {
  const { easier, fullHealth, health, losses } = climb;
  const hero = allowedOf({ ...climb.tuning, health: fullHealth, wounds: fullHealth - health });
  // An evoker can summon for ever, so loot from its vexes would be health without end. The tower is made for that loot,
  // but also for a hero with 20 health.
  const foes: Tuning = castleOf(climb)?.theme === 'tower' ? { archevoker: { damage: 12 } } : { vex: { loot: false } };
  const tuning = mergeTuning(climb.hasFangs ? {} : RULES_OF_0_2, { player: hero, ...foes });
  return { seed: (castleOf(climb)?.seed ?? 0) + losses, easier, tuning };
}

/** How the current castle scores, as it stands. The bonuses come only with a win. */
export function tallyOf(climb: Climb, { level, state, player: hero }: World): Tally {
  const isWon = state.ending?.outcome === 'won';
  const isLast = climb.results.length === climb.castles.length - 1;
  const { theme, twist } = castleOf(climb) ?? {};
  // In a fight there is no hiding.
  const isFight = theme === 'keep' || theme === 'tower';
  const isClean = isWon && climb.losses === 0 && (isFight ? hero.hurtAt < 0 : state.unseen);
  const par = Math.floor(level.par?.seconds ?? 0);
  const spare = isWon ? Math.max(0, par - Math.floor(seconds(state.tick))) : 0;
  const crystals = level.items.filter(({ kind }) => kind === 'crystal').length - itemsOf(state, 'crystal').length;
  const row = (name: string, count: number, each: number): Tally[number] => ({ name, count, points: count * each });
  return [
    theme === 'tower' ? row('tower', Number(isWon), POINTS.tower) : row('crystals', crystals, POINTS.crystal),
    ...(twist ? [row('twist', Number(isWon), POINTS.twist)] : []),
    ...(theme === 'courts' ? [row('escapes', Math.min(state.score, MAX_ESCAPES), POINTS.escape)] : []),
    row(isFight ? 'unhurt' : 'unseen', Number(isClean), POINTS.clean),
    { ...row('seconds', spare, POINTS.second), par },
    ...(isWon && isLast ? [row('health', Math.ceil(hero.health ?? 0), POINTS.health)] : []),
  ];
}

function leaveCastle(climb: Climb, result: Omit<CastleResult, 'losses'>): Climb {
  const results = [...climb.results, { ...result, losses: climb.losses }];
  const stage = result.isWon && results.length < climb.castles.length ? 'boon' : 'over';
  const left = { ...climb, results, stage, losses: 0, attempt: undefined } as const;
  return withoutSources(left, stage === 'over' ? Infinity : results.length);
}

/** The Shield of 0.2.0 is whole again in each castle. */
function withoutBrokenShields(climb: Climb, { player: hero }: World): Climb {
  if (!climb.hasFangs || !climb.tuning.shields || !isA(player, hero)) return climb;
  const shields = Math.max(0, Number(climb.tuning.shields) - hero.blackboard.shield.broken);
  return { ...climb, tuning: { ...climb.tuning, shields } };
}

/** Call it once, when a run of the current castle has ended. A lost run scores only if it ends the Climb. */
export function endAttempt(before: Climb, world: World): Climb {
  const climb = withoutBrokenShields(before, world);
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

/** Takes a boon, and goes through the door that offers it. */
export function takeBoon(climb: Climb, name: BoonName): Climb {
  const door = doorsOf(climb).find(({ boons }) => boons.includes(name));
  const castles = door ? climb.castles.with(climb.results.length, built(door.castle)) : climb.castles;
  const boons = [...climb.boons, name];
  const tuning = { ...climb.tuning, ...BOONS[name].tuning(figureOf(name, rankOf(name, boons)), climb.tuning) };
  return { ...climb, castles, boons, tuning, stage: 'castle' };
}
