/** The frame of the Climb's screens, and the parts that several of them have. */
import type { ComponentChildren, JSX } from 'preact';
import type { ClimbMode } from '../../app/app-state.ts';
import { today, type ClimbSession } from '../../app/run/climb-session.ts';
import type { GameApp } from '../../app/game.ts';
import type { Unranked } from '../../app/run/run.ts';
import { bestUnder, standingOf, type Climb } from '../../climb/saved.ts';
import { Keys } from '../keys.tsx';
import { Counter, DialogButton, TitledScreen } from '../parts.tsx';
import { TEXTS } from '../texts.ts';
import { CLIMB_TEXTS as WORDS } from './texts.ts';

export interface Place {
  game: GameApp;
  mode: ClimbMode;
  /** Whether it lies over another menu. If not, it follows the end of a castle. */
  isDialog?: boolean;
}

export type Props = Place & { session: ClimbSession };
export type WithClimb = Props & { climb: Climb };

interface PanelProps extends Props {
  name: string;
  climb?: Climb;
  title?: string;
  children: ComponentChildren;
}

export function Panel({
  game,
  mode,
  isDialog,
  session,
  climb,
  name,
  title = WORDS.titles[mode],
  children,
}: PanelProps): JSX.Element {
  const date = mode === 'daily' && (climb?.date ?? today());
  const { unranked, isPractice } = climb ?? {};
  const trouble = session.trouble[mode].value;
  // Between castles it is said once, and not after every later one.
  const isOldNews = climb?.stage === 'boon' && unranked?.castle !== climb.results.length;
  const notes = [
    trouble && WORDS[trouble],
    isPractice && WORDS.practice,
    climb && !climb.hasFangs && climb.stage === 'castle' && WORDS.oldRules,
    unranked && !isOldNews && TEXTS.unranked[unranked.reason as Unranked],
    unranked && !isOldNews && !isPractice && unranked.castle > 1 && WORDS.stillCounts(unranked.castle),
    climb && climb.stage !== 'over' && climb.easier !== game.settings.chosen.value.easier && WORDS.easierWaits,
    climb?.countsAsEasier && !unranked && !isPractice && WORDS.countsAsEasier,
  ];
  return (
    <TitledScreen name={`climb ${name}`} label={title} back={isDialog ? game.closeDialog : undefined}>
      {date && <p class="date">{date}</p>}
      {notes.some(Boolean) && (
        <p class="notes" role="status">
          {notes.filter(Boolean).join(' ')}
        </p>
      )}
      {children}
      {!isDialog && <WaysOut game={game} />}
    </TitledScreen>
  );
}

export const WaysOut = ({ game, children }: { game: GameApp; children?: ComponentChildren }): JSX.Element => (
  <div class={children ? 'buttons' : 'buttons minor'}>
    {children}
    <button onClick={game.toggleXray}>
      {TEXTS.review} <Keys of="xray" />
    </button>
    <DialogButton game={game} sheet="share" />
    <button onClick={() => void game.showTitle()}>{TEXTS.quit}</button>
  </div>
);

export function Standing({ game, climb }: { game: GameApp; climb: Climb }): JSX.Element {
  const best = bestUnder(game.store, climb)?.score;
  const { health, score } = standingOf(climb);
  return (
    <dl class="counters">
      <Counter icon="score" label={TEXTS.score} value={score} />
      {climb.stage !== 'over' && <Counter icon="health" label={TEXTS.health} value={`${health}/${climb.fullHealth}`} />}
      {climb.stage === 'over' && best && <Counter icon="score" label={TEXTS.best} value={best} />}
    </dl>
  );
}
