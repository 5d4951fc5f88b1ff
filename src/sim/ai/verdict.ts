/** Why a goal may or may not run. Only the interface turns these codes into words. */
export type ReasonCode =
  // The selector and idle goals
  | 'busy'
  | 'switched-off'
  | 'nothing-better'
  | 'rooted'
  | 'resting'
  | 'restless'
  | 'under-way'
  | 'arrived'
  | 'no-way'
  // Noticing
  | 'other-zone'
  | 'out-of-range'
  | 'behind-cover'
  | 'noticed'
  // Soldiers
  | 'saw-player'
  | 'on-the-trail'
  | 'lost-player'
  | 'keeping-temper'
  | 'lost-temper'
  | 'already-furious'
  | 'at-post'
  | 'left-zone'
  | 'left-floor'
  // Attacks and spells
  | 'no-target'
  | 'has-target'
  | 'in-reach'
  | 'no-clear-shot'
  | 'cooling-down'
  | 'winding-up'
  | 'following-through'
  | 'finished'
  | 'unknown-spell'
  | 'was-hit'
  | 'roll-passed'
  | 'roll-failed'
  | 'no-griefing'
  | 'no-blue-sheep'
  | 'blue-sheep'
  | 'fangs-reach'
  | 'same-storey'
  | 'other-storey'
  | 'too-close'
  | 'far-enough'
  | 'hero-in-sight'
  | 'nobody-in-sight'
  // Companions
  | 'in-the-way'
  | 'fallen-behind'
  | 'near-player'
  // The player
  | 'player-in-control'
  | AutoReason;

/** What auto-fight is doing, and why. */
export type AutoReason =
  | 'auto-fight'
  | 'no-danger'
  | 'fang-mark'
  | 'incoming-shot'
  | 'trap-ahead'
  | 'soldier-near'
  | 'charge-coming'
  | 'strike-coming'
  | 'nothing-to-fight'
  | 'monster-near'
  | 'trap-near'
  | 'holding-fire'
  | 'to-loot'
  | 'to-buff'
  | 'to-spawn'
  | 'to-crystal'
  | 'to-anchor'
  | 'hunting'
  | 'waiting-at-spawn'
  | 'nothing-to-do';

/** The numbers that go with a reason. */
export interface Figures {
  seconds?: number;
  metres?: number;
  /** What `metres` or `count` was measured against. */
  limit?: number;
  count?: number;
}

export interface Verdict {
  ok: boolean;
  code: ReasonCode;
  figures: Figures | undefined;
}

export const yes = (code: ReasonCode, figures?: Figures): Verdict => ({ ok: true, code, figures });
export const no = (code: ReasonCode, figures?: Figures): Verdict => ({ ok: false, code, figures });
