import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SHARE_TEXTS as TEXTS } from './dialog-texts.ts';
import './copyable.css';

/** The text is shown too, since a page that is framed or not on https may not use the clipboard. */
export function Copyable({ text, label, action }: { text: string; label: string; action: string }): JSX.Element {
  const [outcome, setOutcome] = useState('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(TEXTS.copied);
    } catch {
      setOutcome(TEXTS.notCopied);
    }
  }
  return (
    <div class="copyable">
      <button onClick={() => void copy()}>{action}</button>
      <input readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
      <small role="status">{outcome}</small>
    </div>
  );
}

/** A link to this page, with the ending that `write` gives. It is empty until that has first answered. */
export function useLink(write: () => Promise<string>, inputs: unknown[]): string | Error {
  const [link, setLink] = useState<string | Error>('');
  useEffect(() => {
    let isLatest = true;
    const take = (outcome: string | Error): unknown => isLatest && setLink(outcome);
    write().then((ending) => take(location.origin + location.pathname + ending), take);
    return () => void (isLatest = false);
  }, inputs);
  return link;
}
