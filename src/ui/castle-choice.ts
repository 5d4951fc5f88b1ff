/** The theme and difficulty that the level menu and the editor generate a castle from, and the words for them. */
import { signal } from '@preact/signals';
import type { CastleId } from '../generate/castle-id.ts';
import { translated } from '../i18n/language.ts';

export const chosenCastle = signal<CastleId>({ theme: 'courts', difficulty: 3 });

export const chooseCastle = (change: Partial<CastleId>): void =>
  void (chosenCastle.value = { ...chosenCastle.value, ...change });

export const CASTLE_TEXTS = translated(
  {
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
  {
    zh: {
      title: '随机城堡',
      theme: '主题',
      difficulty: '难度',
      play: '开始',
      generate: '生成一座城堡',
      themes: { courts: '庭院', heist: '潜入', keep: '要塞' },
      about: {
        courts: '绕过士兵和唤魔者，拿走所有水晶。',
        heist: '趁夜溜过卫兵，拿走所有水晶，再从出口脱身。',
        keep: '打败所有怪物，拿走所有水晶。',
      },
    },
  },
);
