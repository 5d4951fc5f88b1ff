/** The screens that list levels: the level menu, its choice of a generated castle, and the campaign's ending. Loaded when first shown. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { BUILT_IN, CAMPAIGN } from '../app/levels/built-in-levels.ts';
import type { GameApp } from '../app/game.ts';
import { MAX_DIFFICULTY, THEMES, writeCastleId } from '../generate/castle-id.ts';
import { levelTexts } from '../i18n/level-texts.ts';
import { openBuiltIn, type OpenLevel } from '../app/levels/open-level.ts';
import { medalsFor } from '../app/storage/records.ts';
import { countsAsEasier } from '../app/storage/settings.ts';
import { chooseCastle, chosenCastle } from './castle-choice.ts';
import { CASTLE_TEXTS, ENDING } from './dialog-texts.ts';
import { OpenFile } from './files.tsx';
import { DialogButton, EasierSwitch, MainButton, Medals, notWonText, Screen, TitledScreen, winTime } from './parts.tsx';
import { TEXTS } from './texts.ts';

const PICTURES = import.meta.glob<string>('../../assets/thumbnails/*.webp', { eager: true, import: 'default' });

function useBuiltInLevels(game: GameApp): OpenLevel[] | undefined {
  const [levels, setLevels] = useState<OpenLevel[]>();
  useEffect(() => {
    Promise.all(BUILT_IN.map(openBuiltIn)).then(setLevels, game.fail);
  }, [game]);
  return levels;
}

const Waiting = ({ game }: { game: GameApp }): JSX.Element => (
  <Screen name="waiting" label={TEXTS.loading}>
    <p>{TEXTS.loading}</p>
    <button onClick={game.closeDialog}>{TEXTS.back}</button>
  </Screen>
);

export function LevelMenu({ game }: { game: GameApp }): JSX.Element {
  const levels = useBuiltInLevels(game);
  // Once it is false, the castle menu has been left, and its button has the focus.
  const [showsCastles, setShowsCastles] = useState<boolean>();
  if (!levels) return <Waiting game={game} />;
  if (showsCastles) return <CastleMenu game={game} back={() => setShowsCastles(false)} />;
  return (
    <TitledScreen name="levels" label={TEXTS.levels} back={game.closeDialog}>
      <div class="extras">
        <EasierSwitch game={game} />
        <button
          data-first={showsCastles === false || !!game.run.value?.castle || undefined}
          onClick={() => setShowsCastles(true)}
        >
          {CASTLE_TEXTS.title}
        </button>
        <OpenFile game={game} />
        {game.phase.value !== 'title' && <button onClick={() => void game.showTitle()}>{TEXTS.quit}</button>}
      </div>
      <ul class="cards">
        {levels.map((opened, index) => (
          <li key={opened.id}>
            <Card game={game} isLast={opened.id === game.run.value?.id} number={index + 1} {...opened} />
          </li>
        ))}
      </ul>
    </TitledScreen>
  );
}

function CastleMenu({ game, back }: { game: GameApp; back: () => void }): JSX.Element {
  const { theme, difficulty } = chosenCastle.value;
  const play = (): void => void game.play(writeCastleId(chosenCastle.value));
  // Otherwise Escape would close the level menu too.
  useLayoutEffect(() => {
    function backOnEscape(event: KeyboardEvent): void {
      if (event.code !== 'Escape') return;
      event.stopPropagation();
      back();
    }
    addEventListener('keydown', backOnEscape, true);
    return () => removeEventListener('keydown', backOnEscape, true);
  }, [back]);
  return (
    <TitledScreen name="castles" label={CASTLE_TEXTS.title} back={back}>
      <div class="buttons themes" role="group" aria-label={CASTLE_TEXTS.theme}>
        {THEMES.map((each) => (
          <button key={each} aria-pressed={each === theme} onClick={() => chooseCastle({ theme: each })}>
            {CASTLE_TEXTS.themes[each]}
          </button>
        ))}
      </div>
      <p class="about" aria-live="polite">
        {CASTLE_TEXTS.about[theme]}
      </p>
      <label class="difficulty">
        {CASTLE_TEXTS.difficulty}
        <input
          type="range"
          min={1}
          max={MAX_DIFFICULTY}
          value={difficulty}
          onKeyDown={({ key }) => key === 'Enter' && play()}
          onInput={(event) => chooseCastle({ difficulty: event.currentTarget.valueAsNumber })}
        />
        <b aria-hidden="true">{difficulty}</b>
      </label>
      <MainButton text={CASTLE_TEXTS.play} press={play} />
    </TitledScreen>
  );
}

interface CardProps extends OpenLevel {
  game: GameApp;
  number: number;
  /** The level that was last played has the focus. */
  isLast: boolean;
}

function Card({ game, id, level, number, isLast }: CardProps): JSX.Element {
  const { name, goal } = levelTexts(level);
  const record = game.records.of(id, countsAsEasier(game.settings.chosen.value));
  const best = [record?.wins && winTime(record.wins), record?.score && `${TEXTS.score} ${record.score}`];
  return (
    <button class="card" data-first={isLast || undefined} onClick={() => void game.play(id)}>
      <span class="picture">
        <img src={PICTURES[`../../assets/thumbnails/${id}.webp`]} alt="" width={480} height={270} />
        <strong>
          <span aria-hidden="true">{number}</span> {name}
        </strong>
      </span>
      <span class="goal">{goal}</span>
      <Medals par={level.par} win={record?.wins} />
      <small>{best.some(Boolean) ? TEXTS.bestOf(best.filter(Boolean).join(' · ')) : notWonText(game, id)}</small>
    </button>
  );
}

/** Every level is open from the start, so the last may be won before the others. Then this says what is left. */
export function Ending({ game }: { game: GameApp }): JSX.Element {
  const levels = useBuiltInLevels(game);
  if (!levels) return <Waiting game={game} />;
  const rows = levels.slice(0, CAMPAIGN.length).map(({ id, level }) => {
    const [normal, easier] = [false, true].map((isEasier) => game.records.of(id, isEasier)?.wins);
    return { id, level, win: normal ?? easier, isEasier: !normal };
  });
  const medals = rows.flatMap(({ level, win }) => medalsFor(level.par, win));
  const unwon = rows.filter(({ win }) => !win).length;
  const next = levels.find(({ id }, index) => index >= CAMPAIGN.length || !game.records.isWon(id));
  const title = unwon === 0 ? ENDING.title : ENDING.almost;
  return (
    <TitledScreen name="ending" label={title} back={game.closeDialog}>
      <p class="tagline">{unwon === 0 ? ENDING.story : ENDING.left(unwon)}</p>
      <small>{ENDING.more}</small>
      <div class="buttons">
        {next && (
          <button class="main" onClick={() => void game.play(next.id)}>
            {(unwon === 0 ? ENDING.bonus : TEXTS.play)(levelTexts(next.level).name)}
          </button>
        )}
        <DialogButton game={game} sheet="climb" />
        <DialogButton game={game} sheet="daily" />
        <button onClick={() => (game.lab.value = { to: 'lessons' })}>{TEXTS.lessons}</button>
        <button onClick={() => (game.lab.value = { to: 'draft' })}>{TEXTS.editor}</button>
      </div>
      <p>{ENDING.medals(medals.filter(({ earned }) => earned).length, medals.length)}</p>
      <ol>
        {rows.map(({ id, level, win, isEasier }) => (
          <li key={id}>
            <strong>{levelTexts(level).name}</strong>
            <span>{win ? `${winTime(win)}${isEasier ? ` · ${TEXTS.easier}` : ''}` : TEXTS.unplayed}</span>
            <Medals par={level.par} win={win} />
          </li>
        ))}
      </ol>
    </TitledScreen>
  );
}
