/** Keeps the HUD and the picture out of each other's way. */
import type { Vec3 } from '../ai/index.ts';
import { raised } from '../ai/low-level.ts';

/** What the interface needs of the view. All is in CSS pixels, from the top left. */
export interface Picture {
  covered: readonly DOMRect[];
  pixelOf(point: Vec3): { x: number; y: number };
}

/** Pixels round an actor's feet and head that a hint should leave in view. */
const ROOM = 24;

const boxesOf = (root: Element, selector: string): DOMRect[] =>
  [...root.querySelectorAll(selector)].map((each) => each.getBoundingClientRect()).filter(({ width }) => width > 0);

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** `subjects` gives the feet of those that a hint should not cover. */
export function keepClear(root: Element, picture: Picture, subjects: () => Vec3[]): void {
  picture.covered = boxesOf(root, '.hud :is(.plate, .key-list, .goal, .to-xray), .touch button');
  const hint = root.querySelector('.hud .hint');
  if (!hint) return;
  const buttons = boxesOf(root, '.touch button');
  const bodies = subjects().map((at) => {
    const [feet, head] = [picture.pixelOf(at), picture.pixelOf(raised(at, 2))];
    return new DOMRect(feet.x - ROOM, head.y - ROOM, 2 * ROOM, feet.y - head.y + 2 * ROOM);
  });
  const cost = (): number => {
    const box = hint.getBoundingClientRect();
    return 10 * buttons.filter((its) => overlap(its, box)).length + bodies.filter((its) => overlap(its, box)).length;
  };
  // It has two places, and changes only for a better one.
  const before = cost();
  if (before > 0) hint.toggleAttribute('data-high');
  if (before > 0 && cost() >= before) hint.toggleAttribute('data-high');
  // Only a text that must be scrolled takes touches from the stick.
  const text = hint.firstElementChild;
  text?.toggleAttribute('data-scrolls', text.scrollHeight > text.clientHeight + ROOM / 4);
}
