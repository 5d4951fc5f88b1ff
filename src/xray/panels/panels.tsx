/** X-ray's panels round the picture: overlays on the left, time below, and the inspector, tuning and log on the right. */
import type { HTMLAttributes, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Keys } from '../../ui/keys.tsx';
import { TABS, type Tab } from '../lens.ts';
import { TEXTS } from '../texts/texts.ts';
import { CellCard } from './cell-card.tsx';
import { Cost } from './cost.tsx';
import type { PanelProps } from './desk.ts';
import { Inspector } from './inspector.tsx';
import { Log } from './log.tsx';
import { giveKeysBack, Key } from './parts.tsx';
import { Switches } from './switches.tsx';
import { TimeBar } from './time-bar.tsx';
import { Tuning } from './tuning.tsx';

const PAGES: Record<Tab, (props: PanelProps) => JSX.Element> = {
  inspect: Inspector,
  tune: Tuning,
  log: Log,
  cost: Cost,
};

export function Panels(props: PanelProps): JSX.Element {
  const { game, lens, actions } = props.desk;
  const Page = PAGES[lens.tab.value];
  return (
    <div class="desk" onClick={giveKeysBack} {...useKeysBackFromLists()}>
      <aside class="plate dock" aria-label={TEXTS.title}>
        <h2 class="unseen">{TEXTS.title}</h2>
        <nav>
          {TABS.map((tab) => (
            <button key={tab} aria-pressed={tab === lens.tab.value} onClick={() => actions.showTab(tab)}>
              {TEXTS.tabs[tab]} <Key of={tab} />
            </button>
          ))}
          <button class="quiet" aria-label={TEXTS.close} title={TEXTS.close} onClick={game.toggleXray}>
            × <Keys of="xray" />
          </button>
        </nav>
        <Page {...props} />
      </aside>
      <TimeBar {...props} />
      <div class="opening" />
      <aside class="side" aria-label={TEXTS.overlays}>
        <Switches {...props} />
        <CellCard {...props} />
      </aside>
    </div>
  );
}

/** A drop-down list takes letters as a search, so one that was used by mouse would go on swallowing WASD. */
function useKeysBackFromLists(): HTMLAttributes<HTMLDivElement> {
  const isByPointer = useRef(false);
  return {
    onPointerDown: () => (isByPointer.current = true),
    onKeyDown: () => (isByPointer.current = false),
    onChange({ target }) {
      if (isByPointer.current && target instanceof HTMLSelectElement) target.blur();
    },
  };
}
