import type { JSX } from 'preact';
import { ACTIONS, keyLabel, MOVEMENT, type Action } from '../input/bindings.ts';
import { TEXTS } from './texts.ts';

type Topic = keyof typeof TEXTS.keys;

const actionsOf = (topic: string): readonly Action[] =>
  topic === 'move' ? MOVEMENT : topic === 'turn' ? ['turnLeft', 'turnRight'] : ACTIONS.filter((name) => name === topic);

export const Keys = ({ of }: { of: string }): JSX.Element => (
  <span class="keys">
    {actionsOf(of).map((action) => (
      <kbd key={action}>{keyLabel(action)}</kbd>
    ))}
  </span>
);

/** A level's own text, with `{dash}` and the like drawn as the key that does it. */
export const WithKeys = ({ text }: { text: string }): JSX.Element => (
  <>
    {text.split(/(\{\w+\})/).map((part) => {
      const topic = part.slice(1, -1);
      return part === `{${topic}}` && actionsOf(topic).length > 0 ? <Keys of={topic} /> : part;
    })}
  </>
);

/** `idle` names those that would do nothing just now. */
export const KeyList = ({ topics, idle = {} }: { topics: Topic[]; idle?: { [_ in Topic]?: boolean } }): JSX.Element => (
  <ul class="key-list">
    {topics.map((topic) => (
      <li key={topic} class={idle[topic] ? 'idle' : ''}>
        <Keys of={topic} /> {TEXTS.keys[topic]}
      </li>
    ))}
  </ul>
);

export const ALL_TOPICS = Object.keys(TEXTS.keys) as Topic[];
