/** The small pieces that the lab's panels share. */
import type { JSX } from 'preact';
import { labelOf } from '../../input/key-labels.ts';
import { WithKeys } from '../../ui/keys.tsx';
import { SWAP_KEY, type Bench } from '../bench.ts';
import { TEXTS } from '../texts/texts.ts';

export const Key = ({ label }: { label: string }): JSX.Element => <kbd aria-hidden="true">{label}</kbd>;

/** One of our own texts, with `[3]` drawn as that key, and `{bolt}` as the game's key for that. */
export const Keyed = ({ text }: { text: string }): JSX.Element => (
  <>{text.split(/\[(\w+)\]/).map((part, index) => (index % 2 === 1 ? <kbd>{part}</kbd> : <WithKeys text={part} />))}</>
);

export function SwapButton({ bench }: { bench: Bench }): JSX.Element {
  const isEditing = bench.mode.value === 'editing';
  const isBarred = isEditing && !!bench.work.value?.editor.board.now.value.mistakes.length;
  return (
    <button class="main" aria-disabled={isBarred} onClick={bench.swap}>
      {isEditing ? TEXTS.play : TEXTS.edit} <Key label={labelOf(SWAP_KEY)} />
    </button>
  );
}
