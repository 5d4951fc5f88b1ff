import type { JSX } from 'preact';
import { distance } from '../../../ai/low-level.ts';
import { GuardDetails, huntFactsOf } from '../../../inspector/panels/guard-details.tsx';
import { huntOf, seconds, wouldPerceive, type Guard } from '../../../sim/index.ts';
import { awarenessHistory } from '../../awareness.ts';
import type { Shown } from '../../state.ts';

export function Details({ actor: guard, shown: { run, world } }: { actor: Guard; shown: Shown }): JSX.Element {
  const { state, player } = world;
  const verdict = wouldPerceive(guard, world, player.at, player.crouching);
  const hunt = huntOf(guard, world);
  return (
    <GuardDetails
      awareness={guard.blackboard.awareness}
      sight={verdict && { verdict, metres: distance(guard.at, player.at) }}
      hunt={hunt && huntFactsOf(hunt, guard.tuning.search, state.tick)}
      samples={awarenessHistory(run.recording, state, state.tick).get(guard.id) ?? []}
      now={seconds(state.tick)}
    />
  );
}
