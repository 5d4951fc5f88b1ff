/** What applies to the whole page: text size, reduced motion, language and taps. */
import { computed, effect, signal } from '@preact/signals';
import { language, LANGUAGE_TAGS, languageFor, setLanguage } from '../i18n/language.ts';
import { device } from '../input/input-state.ts';
import { isSettling } from '../input/stale-presses.ts';
import type { GameApp } from '../app/game.ts';
import type { SettingValues, Settings } from '../app/storage/settings.ts';
import { TEXTS } from './texts.ts';

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const prefersLessMotion = signal(motionQuery.matches);
motionQuery.addEventListener('change', ({ matches }) => (prefersLessMotion.value = matches));

language.subscribe((current) => (document.documentElement.lang = LANGUAGE_TAGS[current]));

export const reducesMotion = ({ motion }: SettingValues): boolean =>
  motion === 'auto' ? prefersLessMotion.value : motion === 'reduced';

/** The style sheets read all of this from the root. */
export function applyPageSettings({ chosen }: Settings, canvas: HTMLElement): void {
  const root = document.documentElement;
  effect(() => {
    root.style.setProperty('--text-size', String(chosen.value.textSize));
    root.classList.toggle('still', reducesMotion(chosen.value));
    root.classList.toggle('settling', isSettling.value);
    root.dataset.device = device.value;
    canvas.ariaLabel = TEXTS.picture;
  });
}

/** Browsers send no click while two fingers are down, and one is usually on the stick. This sends it. */
export function clickWithAnyFinger(): void {
  let hasManyFingers = false;
  addEventListener('touchstart', ({ touches }) => (hasManyFingers = touches.length > 1));
  addEventListener('touchend', (event) => {
    if (!hasManyFingers) return;
    for (const { target, clientX, clientY } of event.changedTouches) {
      const control = target instanceof Element && target.closest<HTMLElement>('button, label');
      if (!control || !control.contains(document.elementFromPoint(clientX, clientY))) continue;
      if (event.cancelable) event.preventDefault();
      control.click();
    }
  });
}

/** Downloads the language even if it was chosen before, since that download may have failed. */
export function chooseLanguage(game: GameApp, choice: SettingValues['language']): void {
  game.settings.choose({ language: choice });
  setLanguage(languageFor(choice)).catch(game.fail);
}

/** Calls `start` once the first language has arrived or failed, so that the title doesn't change while it is read. */
export async function followLanguage(game: GameApp, start: () => Promise<void>): Promise<void> {
  const wanted = computed(() => languageFor(game.settings.chosen.value.language));
  await Promise.allSettled([setLanguage(wanted.value)]);
  await start();
  wanted.subscribe((each) => void setLanguage(each).catch(game.fail));
}
