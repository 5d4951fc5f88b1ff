/** Moves the focus about the menu that is on top, for the arrows, Tab and the gamepad. */
import { minBy } from '../ai/low-level.ts';

export type Direction = readonly [across: number, down: number];

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

export const topMenu = (): Element | undefined => [...document.querySelectorAll('[role=dialog]')].at(-1);

const controlsOf = (menu: Element | undefined): HTMLElement[] =>
  [...(menu?.querySelectorAll<HTMLElement>('button, input, select, textarea, a[href], [tabindex="0"]') ?? [])].filter(
    (control) => control.offsetWidth > 0 && !control.matches(':disabled'),
  );

/** Goes to the nearest control that lies that way. On a slider, left and right move the slider instead. */
export function moveFocus([across, down]: Direction): void {
  const controls = controlsOf(topMenu());
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) return controls[0]?.focus();
  if (across !== 0 && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(across);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }

  const from = focused.getBoundingClientRect();
  const ahead = controls.flatMap((control) => {
    const to = control.getBoundingClientRect();
    const gapAcross = Math.max(to.left - from.right, from.left - to.right);
    const gapDown = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [gap, aside] = across === 0 ? [gapDown, gapAcross] : [gapAcross, gapDown];
    const liesThatWay = gap > -1 && (to.left - from.left) * across + (to.top - from.top) * down > 0;
    // Staying in line counts for more than being near.
    return liesThatWay ? [{ control, cost: gap + 2 * Math.max(0, aside) }] : [];
  });
  minBy(ahead, ({ cost }) => cost)?.control.focus();
}

/** If no control has the focus, the first one gets it, so that nothing is pressed unseen. */
export function pressFocused(): void {
  const controls = controlsOf(topMenu());
  const focused = controls.find((control) => control === document.activeElement);
  if (focused) focused.click();
  else controls[0]?.focus();
}

/** In a modal menu, Tab goes round and the arrows move the focus. The title isn't modal, so Tab can leave the page. */
export function listenToMenuKeys(): void {
  addEventListener('keydown', (event) => {
    const menu = topMenu();
    if (menu?.ariaModal !== 'true' || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROWS[event.code];
    const hasOwnArrows = document.activeElement?.matches(
      'input:not([type=checkbox]), select, textarea, [tabindex="0"]',
    );
    if (event.code === 'Tab') {
      const controls = controlsOf(menu);
      const place = controls.findIndex((control) => control === document.activeElement);
      controls.at(event.shiftKey ? Math.max(0, place) - 1 : (place + 1) % controls.length)?.focus();
      event.preventDefault();
    } else if (direction && !(hasOwnArrows && (direction[0] !== 0 || !document.activeElement?.matches('input')))) {
      // An arrow that is still down from play must not run the focus off the first button.
      if (!event.repeat) moveFocus(direction);
      event.preventDefault();
    }
  });
}
