/** An actor's goals in order, with their verdicts, the spells that landed, and controls to reorder them. */
import type { JSX } from 'preact';
import { unlessModFails } from '../../app/levels/catalog.ts';
import { seconds, type Actor } from '../../sim/index.ts';
import { spansOf, verdictOn } from '../inspect.ts';
import { goalName } from '../../i18n/kinds.ts';
import { explain } from '../texts/reasons.ts';
import { TEXTS } from '../texts/texts.ts';
import type { PanelProps } from '../state.ts';
import { GoalList, type GoalRow } from '../../inspector/panels/agent.tsx';
import { Tree } from '../../inspector/panels/tree.tsx';
import { Rewire, rowsOf } from './rewire.tsx';

export function Goals({ actor, shown: { run, world } }: PanelProps & { actor: Actor }): JSX.Element {
  const now = world.state.tick;
  const spans = spansOf(run.recording, actor.id, now).map(({ goal, from, to }) => ({
    goal,
    from: seconds(from),
    to: seconds(to),
  }));
  const casts = run.recording.events
    .filter((event) => event.type === 'spell:cast')
    .filter(({ id, tick }) => id === actor.id && tick < now);
  const { goals } = world.kindOf(actor.kind);
  const options = goals.map(({ name }) => name);
  const order = actor.tuning.goals;
  const latest = run.goalsOf(actor.id);

  function rowOf(name: string): GoalRow {
    const verdict = unlessModFails(() => verdictOn(name, actor, world));
    const tree = unlessModFails(() => goals.find((goal) => goal.name === name)?.rowsOf?.(actor));
    return {
      name,
      parts: tree && <Tree rows={tree} nameOf={goalName} explain={(reason) => explain(reason, world, actor.id)} />,
      title: goalName(name),
      reason: verdict && explain(verdict, world, actor.id),
      isOn: order.includes(name),
      marks: casts
        .filter(({ spell }) => spell === name)
        .map(({ tick }) => ({ time: seconds(tick), title: TEXTS.inspect.landed })),
      controls: <Rewire name={name} order={latest} options={options} set={(next) => run.setGoals(actor.id, next)} />,
    };
  }

  return (
    <GoalList rows={rowsOf(order, options).map(rowOf)} running={actor.mind.goal} spans={spans} now={seconds(now)}>
      {String(latest) !== String(order) && <em>{TEXTS.rewire.pending(latest.map(goalName))}</em>}
      {run.goals.has(actor.id) && !run.setup.goals.has(actor.id) && <em>{TEXTS.rewire.summoned}</em>}
    </GoalList>
  );
}
