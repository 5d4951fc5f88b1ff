/** The screens of the Climb and the Daily: before it, between its castles, after a loss, and at its end. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { createClimbSession, today, type ClimbSession } from '../../app/run/climb-session.ts';
import type { GameApp } from '../../app/game.ts';
import { countsAsEasier } from '../../app/storage/settings.ts';
import { BOONS, rankOf, type BoonName } from '../../climb/boons.ts';
import { castleOf, HEALTH, offersOf } from '../../climb/climb.ts';
import { bestOf, daysOf, type Climb } from '../../climb/saved.ts';
import { device } from '../../input/input-state.ts';
import { isSpokenFor } from '../../input/keyboard.ts';
import { topMenu } from '../../input/menu-focus.ts';
import { CASTLE_TEXTS } from '../dialog-texts.ts';
import { Copyable } from '../copyable.tsx';
import { Icon } from '../icons.tsx';
import { EasierSwitch } from '../parts.tsx';
import { Result } from '../result.tsx';
import { TEXTS } from '../texts.ts';
import {
  BOON_ICONS,
  boonEffect,
  boonName,
  Boons,
  Castles,
  History,
  Points,
  resultText,
  THEME_ICONS,
} from './figures.tsx';
import { bestScore, MainButton, Panel, Standing, WaysOut, type Place, type Props, type WithClimb } from './panel.tsx';
import { CLIMB_TEXTS as WORDS } from './texts.ts';
import './climb.css';

let pageSession: ClimbSession | undefined;

const isAtTop = ({ stage, results }: Climb): boolean => stage === 'over' && results.every(({ isWon }) => isWon);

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
      <History days={days} shown={shown?.[0]} choose={choose} />
    </>
  );
}

function Welcome(props: Props): JSX.Element {
  const { game, mode } = props;
  const best = bestScore(game, countsAsEasier(game.settings.chosen.value));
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
      {best && <small>{TEXTS.bestOf(String(best))}</small>}
      <EasierSwitch game={game} />
      {mode === 'daily' && <DailyResults game={game} />}
    </Panel>
  );
}

function NextCastle({ climb }: { climb: Climb }): JSX.Element | null {
  const castle = castleOf(climb);
  return castle ? (
    <p class="next">
      <b>
        <Icon of={THEME_ICONS[castle.theme]} /> {WORDS.next(CASTLE_TEXTS.themes[castle.theme], castle.difficulty)}
      </b>
      <small>{CASTLE_TEXTS.about[castle.theme]}</small>
    </p>
  ) : null;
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
      <Boons taken={climb.boons} withEffects />
      <small>{WORDS.healthRule}</small>
      {climb.date && <DailyResults game={game} unfinished={climb} />}
    </Panel>
  );
}

function BoonChoice(props: WithClimb): JSX.Element {
  const { game, mode, session, climb, isDialog } = props;
  const theme = castleOf(climb)?.theme ?? 'courts';
  const offers = offersOf(climb);
  // A boon may lie where Dash was, so a thumb first marks it, and then takes it with another button.
  const [marked, mark] = useState<BoonName>();
  const press = (name: BoonName): void => (device.value === 'touch' ? mark(name) : void session.choose(mode, name));
  useLayoutEffect(() => {
    function chooseByNumber(event: KeyboardEvent): void {
      const name = offers[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
      if (name && !event.repeat && !isSpokenFor(event) && topMenu()?.closest('.boon-choice'))
        void session.choose(mode, name);
    }
    addEventListener('keydown', chooseByNumber);
    return () => removeEventListener('keydown', chooseByNumber);
  });
  return (
    <Panel {...props} name="boon-choice" title={WORDS.cleared}>
      <Castles climb={climb} />
      <div class="sum">
        <Points tally={climb.results.at(-1)?.tally ?? []} withRules />
        <Standing game={game} climb={climb} />
      </div>
      <NextCastle climb={climb} />
      {/* Straight after play no boon has the focus, or a late jump would take it unread. */}
      <h3 tabIndex={-1} data-first={!isDialog || undefined}>
        {marked ? (
          <button class="main" onClick={() => void session.choose(mode, marked)}>
            {WORDS.take(WORDS.boons[marked][0])}
          </button>
        ) : (
          WORDS.chooseBoon
        )}
      </h3>
      <div class="offers">
        {offers.map((name, index) => {
          const rank = rankOf(name, climb.boons) + 1;
          return (
            <button
              key={name}
              data-first={index === 0 || undefined}
              aria-pressed={marked && name === marked}
              onClick={() => press(name)}
            >
              <Icon of={BOON_ICONS[name]} />
              <span>
                <b>{boonName(name, rank)}</b>
                {boonEffect(name, rank)}
                {!BOONS[name].themes.some((each) => each === theme) && (
                  <small>{WORDS.notNext(CASTLE_TEXTS.themes[theme])}</small>
                )}
              </span>
              {device.value === 'keys' && <kbd>{index + 1}</kbd>}
            </button>
          );
        })}
      </div>
      <Boons taken={climb.boons} />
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
  const best = bestOf(game.store)[climb.countsAsEasier ? 'easier' : 'normal'];
  const isBest = best?.id === climb.id && !climb.unranked;
  return (
    <Panel {...props} name="summary">
      <Castles climb={climb} />
      {/* Another Climb replaces this summary, so its button doesn't have the focus. */}
      <p class="tagline" tabIndex={-1} data-first>
        {isAtTop(climb) ? WORDS.top : WORDS.ended(won, count)} {isBest && <b>{WORDS.newBest}</b>}
      </p>
      <div class="sum">
        <Points tally={climb.results.flatMap(({ tally }) => tally)} />
        <Standing game={game} climb={climb} />
      </div>
      <Boons taken={climb.boons} />
      <StartButton {...props} isAgain />
      {!climb.date && !isAtTop(climb) && <EasierSwitch game={game} />}
      {climb.date === today() && <small>{WORDS.tomorrow}</small>}
      {climb.date && <DailyResults game={game} />}
    </Panel>
  );
}
