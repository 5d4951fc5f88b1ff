import type { JSX } from 'preact';
import { Values, type Fact } from '../../inspector/panels/parts.tsx';
import { TICK_PHASES } from '../../sim/index.ts';
import { TEXTS } from '../texts/texts.ts';
import type { PanelProps } from '../state.ts';

/** The measured time of a frame and of each phase of a tick. */
export function Cost({ context: { stopwatch, drawCalls }, shown }: PanelProps): JSX.Element {
  const { costs } = stopwatch;
  const inMilliseconds = (time: number | undefined): string =>
    time === undefined ? '…' : TEXTS.cost.milliseconds(time.toFixed(2));
  const tick = costs && TICK_PHASES.reduce((sum, phase) => sum + costs.phases[phase], 0);
  const rows: Fact[] = [
    [TEXTS.cost.frame, inMilliseconds(costs?.frame)],
    [TEXTS.cost.tick, inMilliseconds(tick)],
    ...TICK_PHASES.map((phase): Fact => [`· ${TEXTS.cost.phases[phase]}`, inMilliseconds(costs?.phases[phase])]),
    [TEXTS.cost.drawCalls, drawCalls()],
    [TEXTS.cost.actors, shown.world.state.actors.length],
  ];
  return (
    <div class="cost">
      <Values facts={rows} />
      <small>{TEXTS.cost.note}</small>
    </div>
  );
}
