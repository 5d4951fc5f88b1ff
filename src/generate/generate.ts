/** A castle from a seed, as the text of an ordinary level file. docs/castles.md explains the steps. */
import { FORMAT, scramble, type Cue, type Hint, type LevelFile } from '../sim/index.ts';
import { build, layersOf } from './build.ts';
import { MAX_DIFFICULTY, THEMES, type CastleId, type ThemeName } from './castle-id.ts';
import { decorate } from './decorate.ts';
import { createDice } from './dice.ts';
import { layOut } from './layout.ts';
import { nameCastle } from './names.ts';
import { cliff, lake, towers, type Site } from './sites.ts';
import { courts } from './themes/courts.ts';
import { heist } from './themes/heist.ts';
import { keep } from './themes/keep.ts';
import { MIXED_FROM, scaleFor, SHORTCUT_HINT, type Theme } from './themes/theme.ts';
import { twisted, ZOOM_IN_THE_DARK } from './themes/twists.ts';

const THEME_RULES: Record<ThemeName, Theme> = { courts, heist, keep };

/** The first castle is flat or terraced. After it, two in three have height. */
const sitesFor = (difficulty: number): Site[] => (difficulty === 1 ? [lake, cliff] : [lake, cliff, towers]);

/** Up to this difficulty, a castle gives hints and has no deep pits. */
const LAST_FOR_BEGINNERS = 3;

export function generateCastle({ theme: themeName, difficulty, twist }: CastleId, seed: number): string {
  // Each theme and difficulty has castles of its own, or a bot could learn one at a low difficulty.
  const dice = createDice(scramble(seed) + THEMES.indexOf(themeName) * MAX_DIFFICULTY + difficulty);
  const theme = THEME_RULES[themeName];
  const scale = scaleFor(difficulty);
  const isForBeginners = difficulty <= LAST_FOR_BEGINNERS;
  const site = dice.pick(sitesFor(difficulty));
  const name = nameCastle(site.endings, dice);
  const roomCount = dice.round(scale(...theme.rooms));
  const layout = layOut(
    { site, roomCount, hasExit: theme.hasExit, hasPits: !isForBeginners, hasCrack: difficulty >= MIXED_FROM },
    dice,
  );
  const building = build(layout, dice.pick(site.walls), dice);
  const look = decorate(layout, building, dice);
  const population = theme.populate({ layout, difficulty, twist, scale, dice });

  const hintsIn = (language: 0 | 1): Hint[] | undefined =>
    !isForBeginners
      ? undefined
      : Object.entries({ ...theme.hints, cracked: SHORTCUT_HINT }).map(([when, words]) => ({
          when: when as Cue,
          text: words[language],
        }));

  const level: LevelFile = {
    format: FORMAT,
    name: name[0],
    goal: theme.goal[0],
    hints: hintsIn(0),
    player: { at: layout.rooms[0]!.honour },
    zones: layout.rooms.map(({ id, style, x, z, width, depth, floor }) => ({
      id,
      name: style.name[0],
      from: [x, 0, z],
      to: [x + width - 1, floor + 5, z + depth - 1],
    })),
    ...(twist ? twisted(population, twist, layout, dice) : population),
    translations: {
      zh: {
        name: name[1],
        goal: theme.goal[1],
        hints: hintsIn(1),
        zones: layout.rooms.map(({ id, style }) => ({ id, name: style.name[1] })),
      },
    },
    layers: layersOf(building),
    look: twist === 'dark' ? { ...look, zoom: ZOOM_IN_THE_DARK } : look,
  };
  return `${writeJson(level, '')}\n`;
}

/** As people write levels: a line for each row of blocks, and for whatever else fits on one. */
function writeJson(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || line.length <= 100) return line;
  const inner = `${indent}  `;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const lines = entries.map(
    ([key, each]) => `${inner}${Array.isArray(value) ? '' : `"${key}": `}${writeJson(each, inner)}`,
  );
  return `${line[0]}\n${lines.join(',\n')}\n${indent}${line.at(-1)}`;
}
