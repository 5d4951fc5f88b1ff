/** X-ray's panels round the picture: overlays on the left, time below, and the inspector, tuning and log on the right. */
import type { JSX } from 'preact';
import { Keys } from '../../ui/keys.tsx';
import { TABS, type PanelProps, type Tab } from '../state.ts';
import { TEXTS } from '../texts/texts.ts';
import { CellCard } from './cell-card.tsx';
import { Cost } from './cost.tsx';
import { Inspector } from './inspector.tsx';
import { Log } from './log.tsx';
import { blurAfterClick, useBlurAfterChoice } from '../../inspector/panels/parts.tsx';
import { TEXTS as SHARED_TEXTS } from '../../inspector/texts/texts.ts';
import { Key } from './keys.tsx';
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
  const { game, xray, actions } = props.context;
  const Page = PAGES[xray.tab.value];
  return (
    <div class="panels" onClick={blurAfterClick} {...useBlurAfterChoice()}>
      <aside class="plate dock" aria-label={SHARED_TEXTS.title}>
        <h2 class="visually-hidden">{SHARED_TEXTS.title}</h2>
        <nav>
          {TABS.map((tab) => (
            <button key={tab} aria-pressed={tab === xray.tab.value} onClick={actions[tab]}>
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
      <div class="viewport" />
      <aside class="side" aria-label={SHARED_TEXTS.overlays}>
        <Switches {...props} />
        <CellCard {...props} />
      </aside>
    </div>
  );
}
