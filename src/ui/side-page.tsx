/** What the pages beside the game share: the playground and the bot editor. Their language is the game's setting. */
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { createSettings } from '../app/storage/settings.ts';
import { createStore, type Store } from '../app/storage/store.ts';
import { language, LANGUAGE_NAMES, LANGUAGE_TAGS, languageFor, setLanguage } from '../i18n/language.ts';

/** Under `npm start`, a side page is served from its folder in `src`. */
export const GAME_ADDRESS = import.meta.env.DEV ? '../../' : '../';

const store = createStore(() => localStorage);
const settings = createSettings(store);

/** Gives what the game stores. */
export function openSidePage(title: () => string): Store {
  settings.chosen.subscribe((chosen) => void setLanguage(languageFor(chosen.language)));
  effect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language.value];
    document.title = `${title()} · Fangfall`;
  });
  return store;
}

export function SiteLinks(): JSX.Element {
  const other = language.value === 'en' ? 'zh' : 'en';
  return (
    <nav>
      <a href={GAME_ADDRESS} lang="en">
        Fangfall
      </a>
      <button lang={LANGUAGE_TAGS[other]} onClick={() => settings.choose({ language: other })}>
        {LANGUAGE_NAMES[other]}
      </button>
    </nav>
  );
}
