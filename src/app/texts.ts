/** What can be wrong with a link or a file, and what is asked before a record is lost. */
import { translated } from '../i18n/language.ts';

const ENGLISH = {
  badSeed: (most: number, found: string) => `expected a whole number from 0 to ${most}, but found ${found}`,
  linkDamaged: 'The level in this link is damaged or cut short. Ask for the link again, and copy all of it.',
  linkTooLong: (most: number) => `This link is longer than the limit of ${most.toLocaleString('en')} characters.`,
  linkedLevelTooLarge: 'The level in this link is larger than the limit of 8 MB.',
  tooLargeToLink: 'This level is too large for a link. Export it, and send the file.',
  notSaveFile: 'This is not a Fangfall save file.',
  newerSaveFile: 'A newer version of Fangfall wrote this save file. Reload the page to update the game.',
  damagedSaveFile: (place: string) => `This save file is damaged at ${place}.`,
  unnamed: 'Custom level',

  recordAtStake: 'This run will then set no record.',
  seriesAtStake: 'This castle and all later ones will then not count.',
  helps: {
    tuned: 'Change the tuning',
    assisted: 'Use auto-fight',
    slowed: 'Slow time down',
    rewound: 'Go back in time',
  },
};

export type Texts = typeof ENGLISH;

export const TEXTS = translated(ENGLISH, { zh: async () => (await import('./texts.zh.ts')).CHINESE });
