/** Names the key, pad button or touch button for an action, on the device that was used last. */
import type { JSX } from 'preact';
import { ACTIONS, keyOf, MOVEMENT, type Action } from '../input/bindings.ts';
import { padLabelOf } from '../input/gamepad.ts';
import { device } from '../input/input-state.ts';
import { labelOf } from '../input/key-labels.ts';
import { usesAction } from '../input/used-actions.ts';
import { HERO_ACTIONS, type HeroAction, type World } from '../sim/index.ts';
import { Icon, isIcon } from './icons.tsx';
import { TEXTS, type Texts } from './texts.ts';

export type Control = keyof Texts['keys'];

const ALL_CONTROLS = Object.keys(TEXTS.keys) as Control[];

/** The hero's actions show only where they can do something. */
export const controlsOf = (world: World): Control[] =>
  ALL_CONTROLS.filter((control) => !Object.hasOwn(HERO_ACTIONS, control) || usesAction(world, control as HeroAction));

/** The keys and pad buttons for menus. */
const IN_MENUS = new Map([
  ['confirm', { keys: 'Enter', pad: 'A' }],
  ['back', { keys: 'Esc', pad: 'B' }],
]);

const actionsOf = (control: string): readonly Action[] =>
  control === 'move'
    ? MOVEMENT
    : control === 'turn'
      ? ['turnLeft', 'turnRight']
      : ACTIONS.filter((name) => name === control);

export const keyName = (code: string): string => (code === 'Space' ? TEXTS.spaceBar : labelOf(code));

function labelsOf(control: string): string[] {
  const inMenus = IN_MENUS.get(control);
  if (device.value !== 'pad')
    return inMenus ? [inMenus.keys] : actionsOf(control).map((action) => keyName(keyOf(action)));
  if (inMenus) return [inMenus.pad];
  if (control === 'move') return [TEXTS.leftStick];
  return actionsOf(control === 'pause' ? 'menu' : control).flatMap((action) => padLabelOf(action) ?? []);
}

export const Keys = ({ of }: { of: string }): JSX.Element => (
  <span class="keys">
    {labelsOf(of).map((label, index) => (
      <kbd key={index}>{label}</kbd>
    ))}
  </span>
);

function TouchButton({ of }: { of: string }): JSX.Element {
  const name = ALL_CONTROLS.find((control) => control === of);
  return (
    <kbd class="touch-key">
      {isIcon(of) && <Icon of={of} />} {name === 'jump' ? TEXTS.tapToJump : name ? TEXTS.keys[name] : of}
    </kbd>
  );
}

/** A level's own text, with `{dash}` and the like drawn as the key that does it. */
export const WithKeys = ({ text }: { text: string }): JSX.Element => (
  <>
    {text.split(/(\{\w+\})/).map((part) => {
      const control = part.slice(1, -1);
      if (part !== `{${control}}` || actionsOf(control).length === 0) return part;
      return device.value === 'touch' ? <TouchButton of={control} /> : <Keys of={control} />;
    })}
  </>
);

export const KeyList = ({ controls }: { controls: readonly Control[] }): JSX.Element => (
  <ul class="key-list">
    {controls
      .filter((control) => labelsOf(control).length > 0)
      .map((control) => (
        <li key={control} data-topic={control}>
          <Keys of={control} /> {TEXTS.keys[control]}
        </li>
      ))}
  </ul>
);
