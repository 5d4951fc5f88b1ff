import { archer } from './kinds/archer.ts';
import { brute } from './kinds/brute.ts';
import { buff } from './kinds/buff.ts';
import { crystal } from './kinds/crystal.ts';
import { evoker } from './kinds/evoker.ts';
import { fang } from './kinds/fang.ts';
import { knight } from './kinds/knight.ts';
import { loot } from './kinds/loot.ts';
import { player } from './kinds/player.ts';
import { sentry } from './kinds/sentry.ts';
import { sheep } from './kinds/sheep.ts';
import { soldier } from './kinds/soldier.ts';
import { trap } from './kinds/trap.ts';
import { vex } from './kinds/vex.ts';
import type { Model } from './model.ts';

/** Every model, by the name of its file in assets/models. */
export const MODELS: Record<string, Model> = {
  player,
  soldier,
  evoker,
  vex,
  sheep,
  sentry,
  brute,
  knight,
  archer,
  fang,
  crystal,
  loot,
  buff,
  trap,
};
