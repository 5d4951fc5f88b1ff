import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
