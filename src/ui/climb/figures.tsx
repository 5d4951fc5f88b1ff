/** How a Climb stands: its castles, points, boons and past days. */
import type { JSX } from 'preact';
import { BOON_NAMES, figureOf, rankOf, type BoonName } from '../../climb/boons.ts';
import { outlineOf, type Castle, type Climb, type Outline, type Tally } from '../../climb/saved.ts';
import { CASTLE_TEXTS } from '../dialog-texts.ts';
import { Icon, type IconName } from '../icons.tsx';
import { clockTime } from '../parts.tsx';
import { TEXTS } from '../texts.ts';
import { CLIMB_TEXTS as WORDS } from './texts.ts';

export const THEME_ICONS: Record<Castle['theme'], IconName> = {
  courts: 'wave',
  heist: 'hidden',
  keep: 'monster',
  tower: 'tower',
};

export const BOON_ICONS: Record<BoonName, IconName> = {
  'three-lines': 'cast',
  echo: 'fang',
  'erupting-decoy': 'decoy',
  'spare-shield': 'shield',
  'long-dash': 'dash',
  'silent-feet': 'sneak',
  decoy: 'decoy',
  'chain-bolt': 'bolt',
  'frost-bolt': 'frost',
  shield: 'shield',
  'long-reach': 'move',
  'crystal-rush': 'crystal',
  'healing-crystals': 'health',
};

/** They differ in shape as well as colour. */
const SIGNS: Record<Outline['marks'][number], string> = { won: '🟩', retried: '🟡', lost: '❌', ahead: '▫️' };

const signsOf = ({ marks }: Outline): string => marks.map((mark) => SIGNS[mark]).join('');

/** In Roman numerals, since 1, 2 and 3 are the keys that take a boon. */
export const boonName = (name: BoonName, rank: number): string =>
  WORDS.boons[name][0] + (rank > 1 && name !== 'spare-shield' ? ` ${'I'.repeat(rank)}` : '');

export const boonEffect = (name: BoonName, rank: number): string => WORDS.boons[name][1](figureOf(name, rank));

/** One line, to paste into a message. */
export const resultText = (date: string | undefined, day: Outline): string =>
  [
    `Fangfall ${day.versions.join('/')}`,
    date ? `${TEXTS.daily} ${date}` : TEXTS.climb,
    `${TEXTS.score} ${day.score}`,
    ...(day.countsAsEasier ? [TEXTS.easier] : []),
    signsOf(day),
  ].join(' · ');

export function Castles({ climb }: { climb: Climb }): JSX.Element {
  const { marks } = outlineOf(climb);
  return (
    <ol class="castles">
      {climb.castles.map(({ theme }, index) => {
        const mark = marks[index] ?? 'ahead';
        const isNext = climb.stage !== 'over' && index === climb.results.length;
        const isEntered = index < climb.results.length || (isNext && climb.stage === 'castle');
        const isUnchosen = climb.hasFangs && !isEntered && theme !== 'tower';
        const name = isUnchosen ? WORDS.door : theme === 'tower' ? WORDS.rows.tower : CASTLE_TEXTS.themes[theme];
        const label = `${name}: ${WORDS.marks[mark]}`;
        const ahead = isUnchosen ? 'door' : THEME_ICONS[theme];
        return (
          <li key={index} class={mark} title={label} aria-current={isNext ? 'step' : undefined}>
            <Icon of={mark === 'won' || mark === 'retried' ? 'tick' : mark === 'lost' ? 'close' : ahead} />
            <span class="visually-hidden">{label}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** Rows with the same name are added up. */
export function Points({ tally, withRules }: { tally: Tally; withRules?: boolean }): JSX.Element {
  const names = [...new Set(tally.map(({ name }) => name))];
  return (
    <dl class="points">
      {names.map((name) => {
        const points = tally.reduce((sum, row) => sum + (row.name === name ? row.points : 0), 0);
        const par = tally.find((row) => row.name === name)?.par;
        return (
          <div key={name} class={points > 0 ? '' : 'none'}>
            <dt>{WORDS.rows[name] ?? name}</dt>
            <dd>
              <b>+{points}</b>
              {withRules && <small>{par ? WORDS.underPar(clockTime(par)) : WORDS.rowRules[name]}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Boons({ climb, withEffects }: { climb: Climb; withEffects?: boolean }): JSX.Element | null {
  const { boons, tuning, stage } = climb;
  const isSpent = (name: BoonName): boolean => name === 'spare-shield' && !tuning.shields && stage !== 'over';
  const held = BOON_NAMES.filter((name) => boons.includes(name) && !isSpent(name));
  return held.length === 0 ? null : (
    <ul class={withEffects ? 'taken with-effects' : 'taken'} aria-label={WORDS.boonsTaken}>
      {!withEffects && <li aria-hidden="true">{WORDS.boonsTaken}</li>}
      {held.map((name) => (
        <li key={name}>
          <Icon of={BOON_ICONS[name]} />
          <span>
            <b>{boonName(name, rankOf(name, boons))}</b>{' '}
            {name === 'spare-shield' && Number(tuning.shields) > 1 && `×${Number(tuning.shields)} `}
            {withEffects && <small>{boonEffect(name, rankOf(name, boons))}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}

interface HistoryProps {
  caption: string;
  days: [date: string, Outline][];
  shown: string | undefined;
  choose: (date: string) => void;
}

export function History({ caption, days, shown, choose }: HistoryProps): JSX.Element | null {
  return days.length === 0 ? null : (
    <div class="history" role="group" aria-label={caption}>
      <table>
        <caption>{caption}</caption>
        <tbody>
          {days.map(([date, day]) => (
            <tr key={date}>
              <td>
                <button aria-pressed={date === shown} onClick={() => choose(date)}>
                  {date}
                </button>
              </td>
              <td>
                <span class="marks" role="img" aria-label={day.marks.map((mark) => WORDS.marks[mark]).join(', ')}>
                  {day.marks.map((mark, index) => (
                    <i key={index} class={mark} />
                  ))}
                </span>
              </td>
              <td>
                {day.countsAsEasier && <small>{TEXTS.easier}</small>} <b>{day.score}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
