/** The texts of the dialogs that are loaded when first shown: Share, the choice of a castle, and the ending. */
import { translated } from '../i18n/language.ts';
import { CHINESE } from './dialog-texts.zh.ts';

const ENGLISH = {
  share: {
    title: 'Share',
    link: 'Link',
    linkHolds: 'Opens this level from the start, with the same seed and tuning.',
    longLink: (length: number, limit: number) =>
      `This link has ${length.toLocaleString('en')} characters. Discord and some other chats cut it at ${limit.toLocaleString('en')}.`,
    saveInstead: 'Save the level, to send as a file',
    copyLink: 'Copy link',
    copied: 'Copied.',
    notCopied: 'The browser would not copy it. Select the text, and copy it yourself.',
    export: 'Export',
    exportLevel: 'Export level, with its tuning',
    exportReplay: 'Export replay',
    replayHolds:
      'A replay is this whole run in one file. Drop it on the game to watch it, or, if you have installed Fangfall, play it with this command.',
    command: 'Command',
    copyCommand: 'Copy command',
    hashAfter: (ticks: number) => `Hash after ${ticks} ticks:`,
    hashAtEnd: 'To see its hash, go to the end of this replay, without changing its tuning.',
    firstHours: (hours: number) => `The replay holds the first ${hours} hours of this run.`,
  },
  castle: {
    title: 'Random castle',
    theme: 'Theme',
    difficulty: 'Difficulty',
    play: 'Play',
    generate: 'Generate a castle',
    themes: { courts: 'Courts', heist: 'Heist', keep: 'Keep' },
    about: {
      courts: 'Slip past the soldiers and an evoker, and take every crystal.',
      heist: 'Sneak past the guards by night, take every crystal, and get out.',
      keep: 'Beat every monster, and take every crystal.',
    },
  },
  ending: {
    title: 'The End',
    story: 'The tower has fallen, and the crystals are safe. Thank you for playing!',
    almost: 'Almost the end',
    left: (count: number) => `You have won the last level. Levels with no win on record: ${count}.`,
    medals: (earned: number, all: number) => `${earned} of ${all} medals`,
    bonus: (level: string) => `Bonus level: ${level}`,
    more: 'The Climb and the Daily have new castles every time.',
  },
};

export type Texts = typeof ENGLISH;

export const SHARE_TEXTS = translated(ENGLISH.share, { zh: CHINESE.share });
export const CASTLE_TEXTS = translated(ENGLISH.castle, { zh: CHINESE.castle });
export const ENDING = translated(ENGLISH.ending, { zh: CHINESE.ending });
