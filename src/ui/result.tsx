import type { JSX } from 'preact';
import { BUILT_IN } from '../play/built-in-levels.ts';
import type { Game } from '../play/game.ts';
import { resultOf, type Run } from '../play/run.ts';
import type { Events } from '../sim/events.ts';
import { seconds } from '../sim/time.ts';
import { useShare } from './bring-and-share.tsx';
import { Tally } from './hud.tsx';
import { Keys } from './keys.tsx';
import { Medals, Screen } from './parts.tsx';
import { clockTime, TEXTS } from './texts.ts';

interface ResultProps {
  game: Game;
  run: Run;
  over: Events['game:over'];
}

export function Result({ game, run, over }: ResultProps): JSX.Element {
  const won = over.outcome === 'won';
  const next = won ? BUILT_IN.find((_id, index) => BUILT_IN[index - 1] === run.id) : undefined;
  const zone = run.level.actors.find(({ id }) => id === over.by)?.zone;
  const line = over.cause ? TEXTS.causes[over.cause](zone?.name) : TEXTS.wonLine(run.level.name);
  const best = game.records.of(run.id, run.easier);
  const share = useShare(game, run);

  return (
    share.screen ?? (
      <Screen name={`result ${over.outcome}`} label={`${TEXTS.outcomes[over.outcome]}. ${line}`}>
        <h2>{TEXTS.outcomes[over.outcome]}</h2>
        <p class="tagline">{line}</p>
        <dl class="tallies">
          <Tally icon="score" label={TEXTS.score} value={over.score} />
          {!!best?.score && <Tally icon="score" label={TEXTS.best} value={best.score} />}
          <Tally icon="seconds" label={TEXTS.time} value={clockTime(seconds(over.tick + 1))} />
        </dl>
        {run.unranked ? (
          <small>{TEXTS.unranked[run.unranked]}</small>
        ) : (
          won && <Medals par={run.level.par} win={resultOf(run)} />
        )}
        <div class="buttons">
          {next && (
            <button class="main" onClick={() => void game.play(next)}>
              {TEXTS.next} <kbd>Enter</kbd>
            </button>
          )}
          <button class={next ? '' : 'main'} onClick={game.restart}>
            {TEXTS.again} <Keys of="restart" />
          </button>
          <button onClick={game.toggleXray}>
            {TEXTS.review} <Keys of="xray" />
          </button>
          <button onClick={game.showLevels}>{TEXTS.levels}</button>
          {share.button}
        </div>
      </Screen>
    )
  );
}
