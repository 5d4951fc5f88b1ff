import type { JSX } from 'preact';
import { Bars, Facts, Section, type Fact } from '../../../inspector/panels/parts.tsx';
import { chaseSpeed, seconds, sensorsOf, type Soldier } from '../../../sim/index.ts';
import type { Shown } from '../../state.ts';
import { inMetres, inSeconds, rounded } from '../../../inspector/texts/numbers.ts';
import { TEXTS } from '../../texts/texts.ts';

/** How escapes have raised a soldier's reach and speed, and how soon it gives up this chase. */
export function Details({ actor: soldier, shown }: { actor: Soldier; shown: Shown }): JSX.Element {
  const { escapes, unseenFor } = soldier.blackboard;
  const unseen = seconds(unseenFor);
  // It has no sensor while it roars.
  const range = sensorsOf(soldier, shown.world).find((sensor) => sensor.type === 'radius')?.range ?? 0;
  const facts: Fact[] = [
    [TEXTS.soldier.escapes, escapes],
    [TEXTS.soldier.reach, inMetres(range, Number.isInteger(rounded(range * 10)) ? 1 : 2)],
    [TEXTS.soldier.chaseSpeed, TEXTS.soldier.metresPerSecond(chaseSpeed(soldier))],
  ];
  return (
    <Section title={TEXTS.soldier.title}>
      <Facts facts={facts} />
      <Bars
        rows={[{ name: TEXTS.soldier.giveUp, value: unseen, figure: inSeconds(unseen) }]}
        most={soldier.tuning.giveUpAfter}
      />
    </Section>
  );
}
