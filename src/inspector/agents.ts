/** Watching an agent of the user's own. */
import type { Goal, TreeRow } from '../ai/index.ts';
import { check, checkPoint, copy, isObject } from '../ai/low-level.ts';
import type { Source } from './history.ts';
import type { Agent } from './index.ts';
import { coneOutline, pathShapes } from './overlays.ts';
import { written } from './texts/numbers.ts';
import { TEXTS } from './texts/texts.ts';

export function watchAgent(agent: Agent): Source {
  checkPoint('agent.position', agent.position);
  const { mind, goals } = agent;
  check(mind === undefined || Array.isArray(mind?.verdicts), 'agent.mind', 'a state from createSelectorState');
  check(goals === undefined || Array.isArray(goals), 'agent.goals', 'a list of goals, or of their names');
  /** A selector's state names only the goal that runs, which is the one with a verdict in favour. */
  const learned: string[] = [];

  return {
    overlays: ['cones', 'guard'],

    snapshot(_time, _picked, nameFor) {
      const { goal = null, verdicts = [] } = agent.mind ?? {};
      const running = verdicts.findIndex((verdict) => verdict?.ok);
      if (goal !== null && running >= 0) learned[running] = goal;
      const names = agent.goals?.map((each) => (typeof each === 'string' ? each : each.name));
      const values = typeof agent.values === 'function' ? (agent.values as () => object)() : agent.values;
      const id = nameFor(agent, String(agent.name || (agent.id ?? 'agent')));
      const at = copy(agent.position);
      const cone = agent.cone && { ...agent.cone, at: copy(agent.cone.at), facing: { ...agent.cone.facing } };
      const path = (agent.path && 'points' in agent.path ? agent.path.points : agent.path)?.map(copy);
      const rows = names ?? verdicts.map((_, index) => learned[index] ?? TEXTS.inspect.unnamed(index + 1));
      const snapshot = {
        id,
        at,
        goal,
        goals: rows.map((name, index) => ({
          name,
          verdict: verdicts[index] ?? null,
          tree: agent.tree ? undefined : treeOf(agent.goals?.[index], agent),
        })),
        tree: agent.tree?.(),
        values: Object.entries(isObject(values) ? values! : {}).map(([name, value]): [string, string] => [
          name,
          written(value),
        ]),
        draw: () => ({ cones: cone ? coneOutline(cone) : [], guard: pathShapes(at, path) }),
      };
      return { agents: [snapshot], draw: () => ({}), targets: [] };
    },
  };
}

/** A goal reads its tree's state from the agent, and so can't if what is watched only stands in for that agent. */
function treeOf(goal: unknown, agent: Agent): TreeRow[] | undefined {
  try {
    return (goal as Goal<Agent> | undefined)?.rowsOf?.(agent);
  } catch {
    return undefined;
  }
}
