import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Controls } from '../input/controls.ts';
import { usesAction } from '../input/used-actions.ts';
import type { GameApp } from '../app/game.ts';
import { levelTexts } from '../i18n/level-texts.ts';
import type { Run } from '../app/run/run.ts';
import { seconds } from '../sim/index.ts';
import type { Hints } from './hints.ts';
import { Icon } from './icons.tsx';
import { KeyList, Keys, WithKeys } from './keys.tsx';
import type { NewKeys } from './new-keys.ts';
import { clockTime, CrystalCounter, hasScore, Counter, WaveCounter } from './parts.tsx';
import type { HudValues, Scoreboard } from './scoreboard.ts';
import { TEXTS } from './texts.ts';

/** How long the goal shows as a run starts, and the notes on the run after they change. Both show in a pause. */
const BRIEFLY = 6;

interface HudProps {
  game: GameApp;
  run: Run;
  board: Scoreboard;
  values: HudValues;
  hints: Hints;
  newKeys: NewKeys;
  controls: Controls;
}

export function Hud({ game, run, board, values, hints, newKeys, controls }: HudProps): JSX.Element {
  const { level, world } = run;
  const { name, goal } = levelTexts(level);
  const { speed } = game.settings.chosen.value;
  const { unranked } = values;
  const hasLostRecord = unranked !== null && unranked !== 'playtest';
  const isOpening = values.seconds < BRIEFLY && game.phase.value === 'playing' && !game.xray.value;
  const isAiming = useComputed(() => controls.input.aim.value !== null).value;
  const climb = run.mode.series;
  const confirmAuto = climb ? TEXTS.confirmAutoInClimb : TEXTS.confirmAuto;
  const prompt = game.autoPrompt.value > 0 ? confirmAuto : isAiming && TEXTS.aiming;
  // No menu has shown a generated castle's name.
  const showsName = isOpening && !!(climb ?? run.castle);
  const showsScore = !!climb || hasScore(level, board.score);
  const score = climb?.score(run) ?? board.score;
  const notes = [
    run.easier && TEXTS.easier,
    speed < 1 && TEXTS.atSpeed(100 * speed),
    unranked === 'tuned' && TEXTS.tuned,
    run.isRetried && TEXTS.retried,
    hasLostRecord && TEXTS.noRecord,
    climb ? TEXTS.castle(climb.number, climb.count) : `${TEXTS.seed} ${run.seed}`,
  ]
    .filter(Boolean)
    .join(' · ');
  // Until a run's first frame, `values` are still those of the run before.
  const notedAt = useMemo(() => seconds(run.world.state.tick), [notes, run]);
  const showsNotes = game.phase.value !== 'playing' || Math.abs(values.seconds - notedAt) < BRIEFLY;
  const full = world.player.tuning.health ?? 1;
  // Where one touch ends the run, a full bar would promise too much.
  const canBeCaught = useMemo(
    () => level.actors.some(({ kind }) => level.catalog.kinds.get(kind)?.tunables.touch),
    [level],
  );
  const showsHealth = board.health < full || !canBeCaught || game.xray.value;
  const isPlayed = !game.auto.value && !game.bot.value && !values.isReplay;
  const keys = newKeys.shown.value.filter((key) => !hints.text.value?.includes(`{${key}}`));
  return (
    <div class="hud" inert={game.phase.value !== 'playing'}>
      <h1 class="visually-hidden">{name}</h1>
      <header>
        <div class="plate hero">
          <Health health={board.health} full={full} isShown={showsHealth} />
          {usesAction(world, 'cast') && <Charges values={values} isNamed={!showsHealth} />}
        </div>
        {goal && isOpening && (
          <p class="goal opening">
            {showsName && <b aria-hidden="true">{name}</b>}
            {goal}
          </p>
        )}
        <Status run={run} values={values} />
        <dl class="plate counters">
          {showsScore && <Counter icon="score" label={TEXTS.score} value={score} announce />}
          <WaveCounter level={level} stage={values.stage} />
          <CrystalCounter level={level} left={board.crystalsLeft} announce />
          {values.pillars === undefined ? (
            level.spawns.length > 0 && <Counter icon="monster" label={TEXTS.monsters} value={values.monstersLeft} />
          ) : (
            <Counter icon="pillar" label={TEXTS.pillars} value={values.pillars} announce />
          )}
          {usesAction(world, 'throw') && (
            <Counter icon="pebble" label={TEXTS.pebbles} value={values.pebbles} announce />
          )}
          <Counter icon="seconds" label={TEXTS.time} value={clockTime(values.seconds)} />
        </dl>
        <button class="plate to-menu" aria-label={TEXTS.menu} onClick={game.pause}>
          <Icon of="pause" />
        </button>
      </header>

      <footer>
        {controls.isRestarting.value && <p class="plate restarting">{TEXTS.holdToRestart}</p>}
        <div role="status">
          {prompt ? (
            <p class="plate hint prompt">
              <span>
                <WithKeys text={prompt} />
              </span>
            </p>
          ) : (
            <Hint hints={hints} />
          )}
        </div>
        {game.auto.value && !game.gameOver.value && <AutoLine values={values} />}
        {game.bot.value && !values.isReplay && (
          <p class="plate auto-line">
            <b>{game.bot.value.name}</b> <small>{TEXTS.takeOver}</small>
          </p>
        )}
        {isPlayed && keys.length > 0 && <KeyList controls={keys} />}
        {showsNotes && <p class="seed">{notes}</p>}
        <p class="to-xray">
          <Keys of="xray" /> {TEXTS.keys.xray}
        </p>
      </footer>
    </div>
  );
}

const Health = ({ health, full, isShown }: { health: number; full: number; isShown: boolean }): JSX.Element => (
  <p class={isShown ? 'health-row' : 'visually-hidden'}>
    <Icon of="health" />
    <span class="health-bar" role="meter" aria-label={TEXTS.health} aria-valuenow={health} aria-valuemax={full}>
      <span style={{ width: `${(100 * health) / full}%` }} />
    </span>
    <b data-figure={TEXTS.health}>{Math.ceil(health)}</b>
  </p>
);

/** More than this many charges are shown as a number. */
const MOST_PIPS = 3;

/** A fang for each charge, and a hollow one for each that there is room for, which fills as a charge comes back. */
function Charges({ values, isNamed }: { values: HudValues; isNamed: boolean }): JSX.Element {
  const { charges: held, mostCharges: most, nextCharge: next } = values;
  return (
    <span class="charges" title={TEXTS.charges(held)}>
      {isNamed && <small aria-hidden="true">{TEXTS.fangs}</small>}
      {Array.from({ length: most > MOST_PIPS ? 1 : most }, (_, n) => (
        <span key={n} class={n < held ? 'held' : ''}>
          <Icon of="fang" />
          {n === held && next > 0 && (
            <span class="filling" style={{ clipPath: `inset(${92 - 80 * next}% 0 0)` }}>
              <Icon of="fang" />
            </span>
          )}
        </span>
      ))}
      {most > MOST_PIPS && <b aria-hidden="true">{held}</b>}
      <span class="visually-hidden" aria-live="polite">
        {TEXTS.charges(held)}
      </span>
    </span>
  );
}

/** Light, which matters only in a dark level, and then the hunt or the way on. */
function Status({
  run: { level, world },
  values: { isLit, isHunted, way },
}: Pick<HudProps, 'run' | 'values'>): JSX.Element {
  const isLockedOut = !!world.player.tuning.lockout;
  return (
    <div class="stealth">
      {level.dark && (
        <p class={isLit ? 'plate in-light' : 'plate in-dark'}>
          <Icon of={isLit ? 'lit' : 'hidden'} /> {isLit ? TEXTS.lit : TEXTS.hidden}
        </p>
      )}
      <div aria-live="polite">
        {isHunted && <p class="plate hunted">{isLockedOut ? TEXTS.lockedOut : TEXTS.hunted}</p>}
        {!(isHunted && isLockedOut) && way && <p class="plate way">{TEXTS.ways[way]}</p>}
      </div>
    </div>
  );
}

function Hint({ hints: { text, skip } }: { hints: Hints }): JSX.Element | null {
  if (!text.value) return null;
  return (
    <div class="plate hint" key={text.value}>
      <p>
        <WithKeys text={text.value} />
      </p>
      <button title={TEXTS.skipHint} onClick={skip}>
        <span class="visually-hidden">{TEXTS.skipHint}</span> <Keys of="skip" /> <Icon of="close" />
      </button>
    </div>
  );
}

/** An enemy may give auto-fight a reason that has no line here. */
function autoText({ goalReason, isDodging }: HudValues): string {
  const lines: Partial<Record<string, string>> = TEXTS.auto;
  return lines[goalReason] ?? (isDodging ? TEXTS.dodging : TEXTS.auto['auto-fight']);
}

const AutoLine = ({ values }: { values: HudValues }): JSX.Element => (
  <p class="plate auto-line">
    <b>{TEXTS.keys.auto}</b> <span>{autoText(values)}</span>
    {!values.isReplay && <small>{TEXTS.takeOver}</small>}
  </p>
);
