/** A switch and a legend for each overlay that the level needs. The legends that explain the picked actor open by themselves. */
import type { JSX } from 'preact';
import { kindName } from '../../i18n/kinds.ts';
import { Switch } from '../../inspector/panels/switch.tsx';
import { TEXTS as SHARED_TEXTS } from '../../inspector/texts/texts.ts';
import { OVERLAY_NAMES, OVERLAYS, overlaysFor } from '../overlays/registry.ts';
import type { PanelProps } from '../state.ts';
import { LINE_STYLES, TILE_STYLES } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';

const ALL_STYLES = { ...LINE_STYLES, ...TILE_STYLES };

/** A kind's own overlay has the kind's name. */
const titleOf = (name: string): string =>
  new Map(Object.entries({ ...SHARED_TEXTS.titles, ...TEXTS.titles })).get(name) ??
  kindName(name).replace(/^./, (first) => first.toUpperCase());

export function Switches({ context: { xray }, shown: { picked, world, run } }: PanelProps): JSX.Element {
  const legend = { ...SHARED_TEXTS.legend, ...TEXTS.legend };
  const isOn = (name: string): boolean => xray.overlays.value.includes(name);
  return (
    <ul class="plate switches">
      <li class="others">
        <label>
          <input
            type="checkbox"
            checked={xray.showsOthers.value}
            onChange={() => (xray.showsOthers.value = !xray.showsOthers.value)}
          />{' '}
          {TEXTS.showsOthers}
        </label>
      </li>
      {overlaysFor(world, run.recording.drawings.length > 0).map((name) => (
        <Switch
          key={name}
          title={titleOf(name)}
          legend={OVERLAYS[name]!.legend.map((style) => [ALL_STYLES[style], legend[style]])}
          isOn={isOn(name)}
          toggle={() => (xray.overlays.value = OVERLAY_NAMES.filter((each) => isOn(each) !== (each === name)))}
          opens={isOn(name) && !!picked && OVERLAYS[name]!.concerns(picked, world)}
        />
      ))}
    </ul>
  );
}
