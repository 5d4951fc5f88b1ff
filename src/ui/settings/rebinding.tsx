/** A button for each action. After one is pressed, the next key is bound to that action. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { keyOf, REBINDABLE, rebound, refusalOf, type Rebindable } from '../../input/bindings.ts';
import type { GameApp } from '../../app/game.ts';
import type { Settings } from '../../app/storage/settings.ts';
import { keyName } from '../keys.tsx';
import { TEXTS as GAME_TEXTS } from '../texts.ts';
import { TEXTS } from './texts.ts';

function nameOf(action: Rebindable): string {
  const { turnLeft, turnRight, keys } = GAME_TEXTS;
  return { ...keys, ...TEXTS.ways, turnLeft, turnRight }[action];
}

export function Rebinding({ game: { settings, question } }: { game: GameApp }): JSX.Element {
  const [asking, ask] = useState<Rebindable>();
  const [news, tell] = useState<string>();

  useLayoutEffect(() => {
    if (!asking) return undefined;
    tell(TEXTS.listening(nameOf(asking)));
    const take = (event: KeyboardEvent): void => {
      const { code, repeat } = event;
      // The game and the menu must not act on this key. The browser keeps its shortcuts.
      event.stopPropagation();
      if (!event.ctrlKey && !event.metaKey) event.preventDefault();
      if (repeat) return;
      const refusal = refusalOf(code);
      if (refusal && code !== 'Escape') return tell(TEXTS.refusals[refusal](keyName(code)));
      tell(refusal ? undefined : bind(settings, asking, code));
      ask(undefined);
    };
    addEventListener('keydown', take, { capture: true });
    return () => removeEventListener('keydown', take, { capture: true });
  }, [asking, settings]);

  const reset = { cost: TEXTS.keysAreLost, action: TEXTS.resetKeys, yes: () => settings.choose({ keys: {} }) };

  function giveUp(): void {
    ask(undefined);
    tell(undefined);
  }

  return (
    <>
      <div class="bindings">
        {REBINDABLE.map((action) => (
          <button
            key={action}
            aria-pressed={action === asking}
            onClick={() => ask(action)}
            onBlur={() => action === asking && giveUp()}
          >
            {nameOf(action)} <kbd>{action === asking ? '?' : keyName(keyOf(action))}</kbd>
          </button>
        ))}
        <button onClick={() => (question.value = reset)}>{TEXTS.resetKeys}</button>
      </div>
      <p class={news ? 'note' : 'note quiet'} role="status">
        {news ?? TEXTS.keysHelp}
      </p>
    </>
  );
}

/** Returns what changed, in words: two actions, if another action had that key. */
function bind(settings: Settings, action: Rebindable, code: string): string {
  const loser = REBINDABLE.find((each) => each !== action && keyOf(each) === code);
  settings.choose({ keys: rebound(action, code) });
  return (loser ? [action, loser] : [action]).map((each) => TEXTS.bound(nameOf(each), keyName(keyOf(each)))).join(' ');
}
