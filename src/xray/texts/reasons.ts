/** The selector's verdicts in words. Each must read well after a goal's name, as a reason for it or against it. */
import { ownReason } from '../../i18n/kinds.ts';
import { translated } from '../../i18n/language.ts';
import type { Verdict, World } from '../../sim/index.ts';
import { inSeconds } from '../../inspector/texts/numbers.ts';
import * as shared from '../../inspector/texts/reasons.ts';
import { TEXTS as SHARED_TEXTS } from '../../inspector/texts/texts.ts';
import { CHINESE_REASONS } from './reasons.zh.ts';
import { TEXTS } from './texts.ts';

/** The reasons that several kinds give. Each kind's own are in its `texts`. */
const ENGLISH_REASONS = {
  pinned: 'pinned by a fang',
  rooted: 'its speed is 0',
  resting: 'resting',
  restless: 'it has rested enough',
  'under-way': 'on its way',
  arrived: 'it has arrived',
  'no-way': 'there is no way there',

  'other-zone': 'outside its zone',
  'knows-everyone': 'it knows where every hero is',

  'at-post': 'it is at its post',

  'no-target': 'no target',
  'has-target': 'it has a target',
  'in-reach': 'the target is in reach',
  'no-clear-shot': 'no clear shot',
  'winding-up': 'winding up',
  'following-through': 'finishing its attack',
  'far-enough': 'far enough away',
  'hero-in-sight': 'a hero in a cell that it sees',
  'nobody-in-sight': 'no hero in a cell that it sees',

  'player-in-control': 'the player has the controls',
  'auto-fight': 'auto-fight is on',
  'no-danger': 'no danger ahead',
  'fang-mark': 'a fang would bite it',
  'incoming-shot': 'a shot would hit it',
  'trap-ahead': 'a trap lies ahead',
  'soldier-near': 'a soldier would catch it',
  'charge-coming': 'a charge would hit it',
  'strike-coming': 'a strike would hit it',
  'nothing-to-fight': 'no enemy within its radius',
  'monster-near': 'a monster within its radius',
  'trap-near': 'a trap within pick-up range',
  'holding-fire': 'holding fire, so as not to become the most hated',
  'to-loot': 'loot comes first',
  'to-buff': 'a buff is near',
  'to-spawn': 'the next spawn with a monster',
  'to-crystal': 'the nearest crystal',
  'to-anchor': 'back to the anchor',
  hunting: 'the nearest monster on the map',
  'waiting-at-spawn': 'all that is left is out of reach',
  'nothing-to-do': 'nothing to do',
};

export type Reasons = typeof ENGLISH_REASONS;

const REASONS = translated<Partial<Record<string, string>>>(ENGLISH_REASONS, { zh: CHINESE_REASONS });

/** The words for a roll's numbers. */
function rollText({ code, figures }: Verdict): string | undefined {
  const { count = 0, limit = 0, seconds = 0 } = figures ?? {};
  if (code === 'roll-passed') return TEXTS.roll.against(count, limit);
  return code === 'roll-failed'
    ? TEXTS.roll.against(count, limit) + SHARED_TEXTS.phrases.comma + TEXTS.roll.againIn(inSeconds(seconds))
    : undefined;
}

/**
 * The words of the actor's own kind come first, then the common ones, and then those of any other kind, since auto-fight
 * gives an enemy's reason when it dodges. Last come those of any guard.
 */
export function reasonText(code: string, world?: World, id = ''): string {
  const kinds = [...(world?.level.catalog.kinds.values() ?? [])];
  const own = kinds.find(({ name }) => name === world?.living.get(id)?.kind);
  return (
    (own && ownReason(own, code)) ??
    REASONS[code] ??
    kinds.map((kind) => ownReason(kind, code)).find(Boolean) ??
    shared.reasonText(code)
  );
}

/** Such as "cooling down, 2.3 s". `id` is the actor whose verdict it is. */
export const explain = (verdict: Verdict, world?: World, id?: string): string =>
  shared.explain(verdict, reasonText(verdict.code, world, id), rollText(verdict));
