import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BUILT_IN } from '../play/built-in-levels.ts';
import type { Game } from '../play/game.ts';
import { openBuiltIn, type OpenLevel } from '../play/open-level.ts';
import { OpenFile } from './bring-and-share.tsx';
import { EasierSwitch, Medals, Screen } from './parts.tsx';
import { clockTime, TEXTS } from './texts.ts';

export function LevelMenu({ game }: { game: Game }): JSX.Element {
  const [levels, setLevels] = useState<OpenLevel[]>();
  useEffect(() => {
    Promise.all(BUILT_IN.map(openBuiltIn)).then(setLevels, (error: unknown) => {
      game.trouble.value = error;
      game.showTitle();
    });
  }, [game]);

  if (!levels) return <p class="loading">{TEXTS.loading}</p>;
  return (
    <Screen name="levels" label={TEXTS.levels}>
      <h2>{TEXTS.levels}</h2>
      <ol class="cards">
        {levels.map((opened) => (
          <li key={opened.id}>
            <Card game={game} {...opened} />
          </li>
        ))}
      </ol>
      <div class="row">
        <EasierSwitch game={game} />
        <div class="buttons">
          <OpenFile game={game} />{' '}
          <button onClick={game.showTitle}>
            {TEXTS.back} <kbd>Esc</kbd>
          </button>
        </div>
      </div>
    </Screen>
  );
}

function Card({ game, id, level }: OpenLevel & { game: Game }): JSX.Element {
  const record = game.records.of(id, game.easier.value);
  const best = [record?.wins && clockTime(record.wins.seconds), record?.score && `${TEXTS.score} ${record.score}`];
  return (
    <button class="card" onClick={() => void game.play(id)}>
      <strong>{level.name}</strong>
      <span class="goal">{level.goal}</span>
      <Medals par={level.par} win={record?.wins} />
      <small>{best.some(Boolean) ? `${TEXTS.best}: ${best.filter(Boolean).join(' · ')}` : TEXTS.unplayed}</small>
    </button>
  );
}
