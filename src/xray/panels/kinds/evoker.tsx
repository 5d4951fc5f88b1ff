import type { JSX } from 'preact';
import { RING_RANGE, seconds, vexesNear, type Evoker } from '../../../sim/index.ts';
import { fangRaysOf } from '../../overlays/kinds/evoker.ts';
import { FangChart } from '../fang-chart.tsx';
import type { Shown } from '../../state.ts';
import { goalName } from '../../../i18n/kinds.ts';
import { TEXTS } from '../../texts/texts.ts';
import { Facts, Section, type Fact } from '../../../inspector/panels/parts.tsx';

export function Details({ actor: evoker, shown: { world } }: { actor: Evoker; shown: Shown }): JSX.Element {
  const fangs = fangRaysOf(evoker, world);
  const { tuning, blackboard } = evoker;
  const cooldowns = Object.entries(blackboard.readyAt)
    .filter(([spell]) => tuning.spells.includes(spell))
    .map(([spell, readyAt]): Fact => [goalName(spell), TEXTS.fangs.readyIn(seconds(readyAt - world.state.tick))]);
  return (
    <>
      <Section title={TEXTS.fangs.cooldowns}>
        <Facts facts={cooldowns} />
      </Section>
      <Section title={fangs?.isCast ? TEXTS.fangs.cast : TEXTS.fangs.planned}>
        {fangs ? (
          <FangChart rays={fangs.rays} pattern={TEXTS.fangs.pattern(fangs.metres, RING_RANGE)} grid={world.grid} />
        ) : (
          <small>{TEXTS.fangs.noTarget}</small>
        )}
        {tuning.spells.includes('summon') && <small>{TEXTS.fangs.vexes(vexesNear(evoker, world).length)}</small>}
      </Section>
    </>
  );
}
