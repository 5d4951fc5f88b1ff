import type { JSX } from 'preact';
import { Bar, Facts, Section, type Fact } from '../../../inspector/panels/parts.tsx';
import { inSeconds } from '../../../inspector/texts/numbers.ts';
import { aimOfCast, chargesOf, grabOf, planCast, seconds, type AutoPlayer } from '../../../sim/index.ts';
import type { Shown } from '../../state.ts';
import { TEXTS } from '../../texts/texts.ts';
import { FangChart } from '../fang-chart.tsx';

/** The hero's charges, what a cast would do now, and a crystal that it is taking. */
export function Details({ actor: hero, shown: { world } }: { actor: AutoPlayer; shown: Shown }): JSX.Element {
  const { tuning, blackboard } = hero;
  const [charges, most] = [chargesOf(hero), Math.floor(tuning.charges)];
  const { direction, target } = aimOfCast(world);
  const grab = grabOf(world);
  const facts: Fact[] = [[TEXTS.cast.charges, `${charges} / ${most}`]];
  if (tuning.chargeEvery > 0 && charges < most)
    facts.push([
      TEXTS.cast.nextCharge,
      inSeconds(tuning.chargeEvery - seconds(world.state.tick - blackboard.chargingSince)),
    ]);
  return (
    <>
      {most > 0 && (
        <Section
          title={TEXTS.cast.title}
          note={charges > 0 ? TEXTS.cast.aim(target && (target.id ?? TEXTS.cast.crackedStone)) : undefined}
        >
          <Facts facts={facts} />
          {charges > 0 ? (
            <FangChart rays={planCast(world, direction)} pattern={TEXTS.cast.rule} grid={world.grid} />
          ) : (
            <small>{TEXTS.cast.noCharge}</small>
          )}
        </Section>
      )}
      {grab && (
        <Section title={TEXTS.cast.grab}>
          <Bar label={TEXTS.cast.grab} value={grab.progress} most={1} />
        </Section>
      )}
    </>
  );
}
