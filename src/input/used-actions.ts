/** Which of the hero's actions can do anything in a run. Only those are shown. */
import { isA, player, type HeroAction, type World } from '../sim/index.ts';

/** It follows the level and the tuning, so no button comes or goes in the middle of play. */
export function usesAction({ level, player: hero }: World, action: HeroAction): boolean {
  if (!isA(player, hero)) return true;
  const { tuning } = hero;
  const { kinds, items } = level.catalog;
  if (action === 'sneak' || action === 'throw') return level.usesStealth;
  if (action === 'cast') {
    return tuning.charges >= 1 && (tuning.startCharges >= 1 || level.items.some(({ kind }) => kind === 'crystal'));
  }
  if (action === 'bolt' && tuning.range === 0) return false;
  if (action !== 'bolt' || tuning.slowFor > 0 || level.spawns.length > 0) return true;
  const isTarget = ({ kind }: { kind: string }): boolean =>
    kinds.get(kind)?.side === 'monster' || (!!kinds.get(kind)?.isPrey && tuning.stance === 'hostile');
  return level.actors.some(isTarget) || level.items.some(({ kind }) => !!items.get(kind)?.hit);
}
