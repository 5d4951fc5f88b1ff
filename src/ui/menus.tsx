import type { JSX } from 'preact';
import type { Game } from '../play/game.ts';
import type { Run } from '../play/run.ts';
import { BadInput, describe } from '../sim/level/mistakes.ts';
import { OpenFile, useShare } from './bring-and-share.tsx';
import { ALL_TOPICS, KeyList, Keys } from './keys.tsx';
import { EasierSwitch, Screen } from './parts.tsx';
import { TEXTS } from './texts.ts';

export const Title = ({ game, run }: { game: Game; run: Run }): JSX.Element => (
  <Screen name="title" label="Fangfall">
    <h1>Fangfall</h1>
    <p class="tagline">{TEXTS.tagline}</p>
    <div class="buttons">
      <button class="main" onClick={game.restart}>
        {TEXTS.play} {run.level.name} <kbd>Enter</kbd>
      </button>
      <button onClick={game.showLevels}>{TEXTS.levels}</button>
    </div>
    <KeyList topics={['move', 'jump', 'dash', 'bolt']} />
    <EasierSwitch game={game} />
  </Screen>
);

export function Pause({ game, run }: { game: Game; run: Run }): JSX.Element {
  const share = useShare(game, run);
  return (
    share.screen ?? (
      <Screen name="pause" label={TEXTS.paused}>
        <h2>{TEXTS.paused}</h2>
        <p class="tagline">{run.level.goal ?? run.level.name}</p>
        <div class="buttons">
          <button class="main" onClick={game.resume}>
            {TEXTS.resume} <Keys of="pause" />
          </button>
          <button onClick={game.restart}>
            {TEXTS.restart} <Keys of="restart" />
          </button>
          <button onClick={game.showLevels}>{TEXTS.levels}</button>
        </div>
        <div class="buttons">
          {share.button}
          <OpenFile game={game} />
        </div>
        <KeyList topics={ALL_TOPICS} />
      </Screen>
    )
  );
}

/** Lists the mistakes of a bad link or level. Any other failure to open one is a download that did not arrive. */
export const Trouble = ({ error, dismiss }: { error: unknown; dismiss?: () => void }): JSX.Element => (
  <Screen name="trouble" label={TEXTS.cannotOpen}>
    <h2>{TEXTS.cannotOpen}</h2>
    <ul class="mistakes">
      {(error instanceof BadInput ? error.mistakes.map(describe) : [TEXTS.downloadFailed]).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
    {dismiss && (
      <button class="main" onClick={dismiss}>
        {TEXTS.dismiss}
      </button>
    )}
  </Screen>
);

export const NoGraphics = (): JSX.Element => (
  <Screen name="trouble" label={TEXTS.noGraphics}>
    <h2>{TEXTS.noGraphics}</h2>
    <p>{TEXTS.noGraphicsAdvice}</p>
  </Screen>
);
