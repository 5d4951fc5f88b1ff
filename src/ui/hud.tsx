import type { JSX } from 'preact';
import type { Run } from '../play/run.ts';
import type { AutoReason } from '../sim/ai/verdict.ts';
import type { Gauges } from './gauges.ts';
import { Icon } from './icons.tsx';
import { KeyList, WithKeys } from './keys.tsx';
import type { Scoreboard } from './scoreboard.ts';
import { clockTime, TEXTS } from './texts.ts';

interface HudProps {
  run: Run;
  board: Scoreboard;
  gauges: Gauges;
  hint: string | undefined;
  auto: boolean;
}

export function Hud({ run, board, gauges, hint, auto }: HudProps): JSX.Element {
  const { level } = run;
  const crystals = level.items.filter(({ kind }) => kind === 'crystal').length;
  return (
    <div class="hud">
      <header>
        <div class="plate">
          <Health health={board.health} full={run.world.player.tuning.health ?? 1} />
          {level.goal && <p class="goal">{level.goal}</p>}
        </div>
        <dl class="plate tallies">
          <Tally icon="score" label={TEXTS.score} value={board.score} announce />
          {crystals > 0 && (
            <Tally
              icon="crystal"
              label={TEXTS.crystals}
              value={`${crystals - board.crystalsLeft}/${crystals}`}
              announce
            />
          )}
          {level.spawns.length > 0 && <Tally icon="monster" label={TEXTS.monsters} value={gauges.monstersLeft.value} />}
          <Tally icon="seconds" label={TEXTS.time} value={clockTime(gauges.seconds.value)} />
        </dl>
      </header>

      <footer>
        <div role="status">
          {hint && (
            <p class="plate hint" key={hint}>
              <WithKeys text={hint} />
            </p>
          )}
        </div>
        {auto && (
          <p class="plate auto-line">
            <b>{TEXTS.keys.auto}</b>{' '}
            <span>{TEXTS.auto[gauges.doing.value as AutoReason] ?? TEXTS.auto['auto-fight']}</span>
            <small>{TEXTS.takeOver}</small>
          </p>
        )}
        <KeyList
          topics={['move', 'jump', 'dash', 'bolt', 'turn', 'auto', 'xray', 'pause']}
          idle={{ dash: !gauges.dashReady.value, bolt: !gauges.hasTarget.value }}
        />
        <p class="seed">
          {run.easier && `${TEXTS.easier} · `}
          {run.unranked === 'tuned' && `${TEXTS.tuned} · `}
          {TEXTS.seed} {run.seed}
        </p>
      </footer>
    </div>
  );
}

const Health = ({ health, full }: { health: number; full: number }): JSX.Element => (
  <p class="health-row">
    <Icon of="health" />
    <span class="health-bar" role="meter" aria-label={TEXTS.health} aria-valuenow={health} aria-valuemax={full}>
      <span style={{ width: `${(100 * health) / full}%` }} />
    </span>
    <b data-figure={TEXTS.health}>{Math.ceil(health)}</b>
  </p>
);

interface TallyProps {
  icon: Parameters<typeof Icon>[0]['of'];
  label: string;
  value: string | number;
  /** Whether a change pops, and is read out by a screen reader. */
  announce?: boolean;
}

export const Tally = ({ icon, label, value, announce }: TallyProps): JSX.Element => (
  <div class="tally" aria-live={announce ? 'polite' : undefined} aria-atomic={announce}>
    <dt>{label}</dt>
    <dd>
      <Icon of={icon} />
      <b key={announce ? value : 0} class={announce ? 'pop' : ''} data-figure={label}>
        {value}
      </b>
    </dd>
  </div>
);
