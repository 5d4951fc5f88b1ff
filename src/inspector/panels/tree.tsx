/** A behaviour tree as nested rows, each with what its node did in the last tick, and why. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TreeRow, Verdict } from '../../ai/index.ts';
import { TEXTS } from '../texts/texts.ts';

interface TreeProps {
  rows: readonly TreeRow[];
  explain: (reason: Verdict) => string;
  nameOf?: (name: string) => string;
}

/** Until the whole tree is asked for, a node that ran none of its children is folded. */
export function Tree({ rows, explain, nameOf = (name) => name }: TreeProps): JSX.Element {
  const [isWhole, setWhole] = useState(false);

  function childrenOf(parent: number): number[] {
    const depth = rows[parent]?.depth ?? -1;
    const end = rows.findIndex((row, index) => index > parent && row.depth <= depth);
    return rows.flatMap((row, index) =>
      index > parent && (end < 0 || index < end) && row.depth === depth + 1 ? [index] : [],
    );
  }

  function nodeAt(index: number): JSX.Element {
    const { type, name, status, reason } = rows[index]!;
    const children = childrenOf(index);
    const isOpen = isWhole || children.some((child) => rows[child]!.status);
    return (
      <li key={index}>
        <p class={status ?? 'skipped'}>
          <span class="sign" role="img" aria-label={TEXTS.tree[status ?? 'skipped']} />
          <span>
            <b>{nameOf(name)}</b> <small>{type}</small>
            {reason && `: ${explain(reason)}`}
            {!isOpen && children.length > 0 && ' …'}
          </span>
        </p>
        {isOpen && children.length > 0 && <ol>{children.map(nodeAt)}</ol>}
      </li>
    );
  }

  return (
    <div class="tree">
      <button aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
        {TEXTS.tree.whole}
      </button>
      <ol>{childrenOf(-1).map(nodeAt)}</ol>
    </div>
  );
}
