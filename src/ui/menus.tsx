import type { JSX } from 'preact';
import type { GameApp } from '../app/game.ts';
import { language, LANGUAGE_NAMES, LANGUAGE_TAGS } from '../i18n/language.ts';
import { BotFault, GameFault, type Question } from '../app/app-state.ts';
import { CAMPAIGN } from '../app/levels/built-in-levels.ts';
import { BadFile } from '../app/levels/open-level.ts';
import { levelTexts } from '../i18n/level-texts.ts';
import { BadInput, describe, escapeControls, ModError } from '../sim/index.ts';
import { controlsOf, KeyList, Keys } from './keys.tsx';
import { OpenFile } from './files.tsx';
import { chooseLanguage } from './page.ts';
import { AnotherCastle, DialogButton, EasierSwitch, MainButton, Screen, TitledScreen, type InRun } from './parts.tsx';
import { TEXTS } from './texts.ts';

export function Title({ game, run }: InRun): JSX.Element {
  const other = language.value === 'en' ? 'zh' : 'en';
  const isResumed = !game.records.isWon(run.id) && game.records.isWon(CAMPAIGN[0]);
  return (
    <Screen name="title" label="Fangfall">
      <h1 lang="en">Fangfall</h1>
      <p class="tagline">{TEXTS.tagline}</p>
      {/* A link or a reload may have opened a dialog that is still downloading. Enter is meant for that. */}
      <MainButton
        text={(isResumed ? TEXTS.continueAt : TEXTS.play)(levelTexts(run.level).name)}
        press={() => game.dialog.value ?? game.restart()}
      />
      <div class="buttons">
        <DialogButton game={game} sheet="levels" />
        <DialogButton game={game} sheet="climb" />
        <DialogButton game={game} sheet="daily" />
      </div>
      <div class="buttons minor">
        <button onClick={() => (game.lab.value = { to: 'lessons' })}>{TEXTS.lessons}</button>
        <button onClick={() => (game.lab.value = { to: 'draft' })}>{TEXTS.editor}</button>
        <DialogButton game={game} sheet="settings" />
        <button lang={LANGUAGE_TAGS[other]} onClick={() => chooseLanguage(game, other)}>
          {LANGUAGE_NAMES[other]}
        </button>
      </div>
      <EasierSwitch game={game} />
      <KeyList controls={['move', 'dash', 'cast']} />
    </Screen>
  );
}

export function Pause({ game, run, isRestarting }: InRun & { isRestarting: boolean }): JSX.Element {
  const { name, goal } = levelTexts(run.level);
  const { series } = run.mode;
  function switchAuto(): void {
    game.auto.value = !game.auto.value && !run.isInPast;
    game.resume();
  }
  return (
    <TitledScreen name="pause" label={TEXTS.paused}>
      <p class="tagline">{goal ?? name}</p>
      {run.unranked && run.unranked !== 'playtest' && <small>{TEXTS.unranked[run.unranked]}</small>}
      <div class="choices">
        <button class="main" onClick={game.resume}>
          {TEXTS.resume} <Keys of="pause" />
        </button>
        {series ? (
          <button onClick={() => (game.dialog.value = series.screen)}>{TEXTS.scoreAndBoons}</button>
        ) : (
          <button onClick={game.restart}>
            {isRestarting ? TEXTS.holdToRestart : TEXTS.restart} <Keys of="restart" />
          </button>
        )}
        <AnotherCastle game={game} run={run} />
        <DialogButton game={game} sheet="levels" />
        <DialogButton game={game} sheet="settings" />
        <button aria-pressed={game.auto.value} onClick={() => run.takeHelp('assisted', switchAuto)}>
          {TEXTS.keys.auto}
        </button>
        <button onClick={game.xray.value ? game.resume : game.toggleXray}>
          {TEXTS.keys.xray} <Keys of="xray" />
        </button>
      </div>
      <div class="buttons minor">
        {series && <button onClick={() => void game.showTitle()}>{TEXTS.quit}</button>}
        <DialogButton game={game} sheet="share" />
        <OpenFile game={game} />
        <button onClick={() => (game.lab.value = { to: 'level' })}>{TEXTS.editLevel}</button>
      </div>
      <KeyList controls={controlsOf(run.world).filter((control) => !series || control !== 'restart')} />
    </TitledScreen>
  );
}

/** The focus is on the way back, so no number of presses of one key goes ahead. */
export function Confirm({ game, cost, action, yes }: Question & { game: GameApp }): JSX.Element {
  const close = (): void => void (game.question.value = null);
  return (
    <TitledScreen name="confirm" label={TEXTS.ask(action)}>
      <p role="alert">{cost}</p>
      <div class="buttons">
        <button class="main" onClick={close}>
          {TEXTS.cancel} <Keys of="back" />
        </button>
        <button onClick={() => (close(), yes())}>{action}</button>
      </div>
    </TitledScreen>
  );
}

/** Lists the mistakes of a bad link or level. Any other failure to open something is a download that did not arrive. */
export function ErrorScreen({ error, dismiss }: { error: unknown; dismiss?: () => void }): JSX.Element {
  const isBadInput = error instanceof BadInput;
  const isFault = error instanceof ModError || error instanceof GameFault;
  const faultTitle = error instanceof BotFault ? TEXTS.botFailed : TEXTS.gameFailed;
  const title = error instanceof ModError ? TEXTS.modFailed : isFault ? faultTitle : TEXTS.cannotOpen;
  return (
    <TitledScreen name="trouble" label={title}>
      <div role="alert">
        {error instanceof BadFile && <p class="file-name">{escapeControls(error.fileName)}</p>}
        {isBadInput ? (
          <ul class="mistakes" tabIndex={0}>
            {error.mistakes.map((mistake, index) => (
              <li key={index}>{describe(mistake)}</li>
            ))}
          </ul>
        ) : isFault ? (
          <ul class="mistakes" tabIndex={0}>
            <li>{error.message}</li>
          </ul>
        ) : (
          TEXTS.downloadFailed
        )}
      </div>
      <div class="buttons">
        {dismiss && (
          <button class="main" onClick={dismiss}>
            {TEXTS.dismiss}
          </button>
        )}
        {!isBadInput && !(isFault && dismiss) && (
          <button class={dismiss ? '' : 'main'} onClick={() => location.reload()}>
            {TEXTS.reload}
          </button>
        )}
      </div>
    </TitledScreen>
  );
}

export const NoGraphics = (): JSX.Element => (
  <TitledScreen name="trouble" label={TEXTS.noGraphics}>
    <p>{TEXTS.noGraphicsAdvice}</p>
  </TitledScreen>
);
