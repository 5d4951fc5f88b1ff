/** The screens of the Climb and the Daily: before it, between its castles, after a loss, and at its end. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createClimbSession, today, type ClimbSession } from '../../app/run/climb-session.ts';
import type { GameApp } from '../../app/game.ts';
import { countsAsEasier } from '../../app/storage/settings.ts';
import { HEALTH } from '../../climb/climb.ts';
import { bestUnder, daysOf, outlineOf, type Climb } from '../../climb/saved.ts';
import { Copyable } from '../copyable.tsx';
import { Icon } from '../icons.tsx';
import { EasierSwitch, MainButton } from '../parts.tsx';
import { Result } from '../result.tsx';
import { TEXTS } from '../texts.ts';
import { Doors } from './doors.tsx';
import { Boons, Castles, History, Points, resultText } from './figures.tsx';
import { Panel, Standing, WaysOut, type Place, type Props, type WithClimb } from './panel.tsx';
import { CLIMB_TEXTS as WORDS } from './texts.ts';
import './climb.css';

let pageSession: ClimbSession | undefined;

const isAtTop = ({ stage, results }: Climb): boolean => stage === 'over' && results.every(({ isWon }) => isWon);

const hasFelledTower = (climb: Climb): boolean => isAtTop(climb) && !!climb.hasFangs;

export function ClimbScreen(place: Place): JSX.Element {
  const { game, mode, isDialog } = place;
  const session = (pageSession ??= createClimbSession(game));
  useMemo(() => session.refresh(mode), [session, mode]);
  const [climb, run, over] = [session.climbs.value[mode], game.run.value, game.gameOver.value];
  const props = { ...place, session };

  const isLost = over?.outcome !== 'won' && climb?.stage !== 'boon';
  if (climb && run && over && !isDialog && (isLost || isAtTop(climb) || game.slowMotionTicks.value > 0))
    return <Result game={game} run={run} over={over} summary={<AfterRun {...props} climb={climb} />} />;
  // A Daily that ends after midnight still shows its summary.
  const isPast = climb?.stage === 'over' && isDialog && !run?.mode.series && (climb.date ?? today()) !== today();
  if (!climb || isPast) return <Welcome {...props} />;
  const Stage = { castle: UnderWay, boon: BoonChoice, over: Summary }[climb.stage];
  return <Stage {...props} climb={climb} />;
}

function StartButton({ game, mode, session, isAgain }: Props & { isAgain?: boolean }): JSX.Element {
  const forDaily = today() in daysOf(game.store) ? WORDS.practise : WORDS.startToday;
  const text = mode === 'daily' ? forDaily : isAgain ? WORDS.again : WORDS.start;
  const start = (): void => void session.start(mode);
  return isAgain ? <button onClick={start}>{text}</button> : <MainButton text={text} press={start} />;
}

/** The results that count, and one to copy: the latest finished one, until another date is chosen. */
function DailyResults({ game, unfinished }: { game: GameApp; unfinished?: Climb }): JSX.Element {
  const days = Object.entries(daysOf(game.store)).toSorted(([a], [b]) => b.localeCompare(a));
  const [chosen, choose] = useState<string>();
  const shown = days.find(([date, { id }]) => (chosen ? date === chosen : id !== unfinished?.id));
  return (
    <>
      {shown && <Copyable key={shown[0]} text={resultText(...shown)} label={WORDS.result} action={WORDS.copyResult} />}
      <History
        caption={WORDS.history}
        days={days.filter(([, day]) => day.hasFangs)}
        shown={shown?.[0]}
        choose={choose}
      />
      <History
        caption={WORDS.oldHistory}
        days={days.filter(([, day]) => !day.hasFangs)}
        shown={shown?.[0]}
        choose={choose}
      />
    </>
  );
}

/** Those of 0.2.0 are named apart. With a `climb`, its own best is shown elsewhere. */
function Bests({ game, climb }: { game: GameApp; climb?: Climb }): JSX.Element | null {
  const setting = { countsAsEasier: countsAsEasier(game.settings.chosen.value) };
  const [now, old] = [true, undefined].map(
    (hasFangs) => (!climb || climb.hasFangs !== hasFangs) && bestUnder(game.store, { ...setting, hasFangs }),
  );
  const lines = [now && TEXTS.bestOf(String(now.score)), old && WORDS.oldBest(old.score)].filter(Boolean);
  return lines.length > 0 ? <small>{lines.join(' · ')}</small> : null;
}

function Welcome(props: Props): JSX.Element {
  const { game, mode } = props;
  return (
    <Panel {...props} name="welcome">
      <p class="tagline">{WORDS.about[mode]}</p>
      <ul class="rules">
        <li>
          <Icon of="health" /> {WORDS.healthRule}
        </li>
        <li>
          <Icon of="score" /> {WORDS.scoreRule}
        </li>
      </ul>
      <StartButton {...props} />
      <Bests game={game} />
      <EasierSwitch game={game} />
      {mode === 'daily' && <DailyResults game={game} />}
    </Panel>
  );
}

const costOfEnding = ({ date, isPractice }: Climb): string =>
  date && !isPractice ? WORDS.endsDaily(date) : WORDS.endsClimb;

/** Yesterday's Daily can be finished, under its own date. */
function TodayInstead({ game, mode, session, climb }: WithClimb): JSX.Element | null {
  const isOld = climb.date !== undefined && climb.date !== today();
  const question = { cost: costOfEnding(climb), action: WORDS.instead, yes: () => void session.start(mode) };
  return isOld ? <button onClick={() => (game.question.value = question)}>{WORDS.instead}</button> : null;
}

function UnderWay(props: WithClimb): JSX.Element {
  const { game, mode, session, climb } = props;
  const askToGiveUp = (): void =>
    void (game.question.value = { cost: costOfEnding(climb), action: WORDS.giveUp, yes: () => session.giveUp(mode) });
  return (
    <Panel {...props} name="under-way">
      <Castles climb={climb} />
      <p class="tagline">{TEXTS.castle(climb.results.length + 1, climb.castles.length)}</p>
      <Standing game={game} climb={climb} />
      <div class="buttons">
        <MainButton text={WORDS.continue} press={() => session.play(mode)} />
        <button onClick={askToGiveUp}>{WORDS.giveUp}</button>
        <TodayInstead {...props} />
      </div>
      <Boons climb={climb} withEffects />
      <small>{WORDS.healthRule}</small>
      {climb.date && <DailyResults game={game} unfinished={climb} />}
    </Panel>
  );
}

function BoonChoice(props: WithClimb): JSX.Element {
  const { game, climb, isDialog } = props;
  return (
    <Panel {...props} name="boon-choice" title={WORDS.cleared}>
      <Castles climb={climb} />
      <div class="sum">
        <Points tally={climb.results.at(-1)?.tally ?? []} withRules />
        <Standing game={game} climb={climb} />
      </div>
      <Doors {...props} />
      <Boons climb={climb} />
      {isDialog && <TodayInstead {...props} />}
      {isDialog && climb.date && <DailyResults game={game} unfinished={climb} />}
    </Panel>
  );
}

/** After a loss or the last win, under the usual line that says how the run ended. */
function AfterRun({ game, mode, session, climb }: WithClimb): JSX.Element {
  const isOver = climb.stage === 'over';
  const isTop = isAtTop(climb);
  const line = isTop ? WORDS.top : isOver ? WORDS.noHealth : WORDS.lost(HEALTH.lossCosts, climb.health);
  return (
    <>
      <div class="figures">
        <p class="climb-line">
          <Icon of={isTop ? 'score' : 'health'} /> {line}
        </p>
      </div>
      <WaysOut game={game}>
        {isOver ? (
          <MainButton text={WORDS.seeScore} press={() => (game.dialog.value = mode)} />
        ) : (
          <MainButton text={WORDS.tryAgain} press={() => session.play(mode)} />
        )}
      </WaysOut>
    </>
  );
}

function Summary(props: WithClimb): JSX.Element {
  const { game, climb } = props;
  const [won, count] = [climb.results.filter(({ isWon }) => isWon).length, climb.castles.length];
  const best = bestUnder(game.store, climb);
  const isBest = best?.id === climb.id && !climb.unranked;
  return (
    <Panel
      {...props}
      name={isAtTop(climb) ? 'summary top' : 'summary'}
      title={hasFelledTower(climb) ? WORDS.towerFell : undefined}
    >
      {isAtTop(climb) && (
        <span class="crown">
          <Icon of={climb.hasFangs ? 'tower' : 'score'} />
        </span>
      )}
      <Castles climb={climb} />
      {/* Another Climb replaces this summary, so its button doesn't have the focus. */}
      <p class="tagline" tabIndex={-1} data-first>
        {isAtTop(climb) ? WORDS.top : WORDS.ended(won, count)} {isBest && <b>{WORDS.newBest}</b>}
      </p>
      <div class="sum">
        <Points tally={climb.results.flatMap(({ tally }) => tally)} />
        <Standing game={game} climb={climb} />
      </div>
      <Boons climb={climb} />
      <StartButton {...props} isAgain />
      {!climb.date && !isAtTop(climb) && <EasierSwitch game={game} />}
      {!climb.date && !climb.unranked && isAtTop(climb) && (
        <Copyable text={resultText(undefined, outlineOf(climb))} label={WORDS.result} action={WORDS.copyResult} />
      )}
      {!climb.date && <Bests game={game} climb={climb} />}
      {climb.date === today() && <small>{WORDS.tomorrow}</small>}
      {climb.date && <DailyResults game={game} />}
    </Panel>
  );
}
