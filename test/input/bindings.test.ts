import { afterEach, expect, it } from 'vitest';
import { actionOf, ACTIONS, chosenKeys, keyOf, rebound, refusalOf, XRAY_KEYS } from '../../src/input/bindings.ts';

afterEach(() => void (chosenKeys.value = {}));

it('has no key of the game’s among X-ray’s', () => {
  expect(Object.values(XRAY_KEYS).filter(actionOf)).toEqual([]);
});

it('frees the old key, and keeps the spare ones', () => {
  chosenKeys.value = rebound('up', 'KeyU');
  expect(['KeyU', 'KeyW', 'ArrowUp'].map(actionOf)).toEqual(['up', undefined, 'up']);
});

it('gives a spare key to the action that it is chosen for', () => {
  chosenKeys.value = rebound('jump', 'KeyF');
  expect(['KeyF', 'KeyJ'].map(actionOf)).toEqual(['jump', 'bolt']);
});

it('swaps with the action that had the key, and stores nothing once they are swapped back', () => {
  chosenKeys.value = rebound('jump', 'KeyK');
  expect(chosenKeys.value).toEqual({ jump: 'KeyK', dash: 'Space' });
  expect(rebound('jump', 'Space')).toEqual({});
});

it.each(['KeyN', 'Digit1', 'Enter', 'Escape', 'ControlLeft', 'MetaRight', 'F5', 'CapsLock', ''])(
  'refuses "%s"',
  (code) => {
    expect(refusalOf(code)).not.toBeNull();
  },
);

it.each([{ jump: 'KeyW' }, { jump: 'KeyN' }, { menu: 'KeyG' }])(
  'leaves every action its key when %j was stored',
  (keys) => {
    const usual = ACTIONS.map(keyOf);
    chosenKeys.value = keys;
    expect(ACTIONS.map(keyOf)).toEqual(usual);
  },
);
