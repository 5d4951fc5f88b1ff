/** Makes a blow land: the picture holds still for an instant (hit stop), and then shakes. The run itself is untouched. */
import type { Vec3 } from '../ai/index.ts';
import { distance, lerp, minBy } from '../ai/low-level.ts';
import { pieceOf, ticks, type Actor, type State, type World } from '../sim/index.ts';

/** `freeze` is in real seconds, and `shake` is as `shake` in camera.ts takes it. */
const IMPACTS = {
  hurt: { freeze: 0, shake: 1 },
  kill: { freeze: 0.07, shake: 0.6 },
  pin: { freeze: 0.09, shake: 0.7 },
  fall: { freeze: 0.1, shake: 1.3 },
  floor: { freeze: 0.22, shake: 3 },
};

/** A piece of at least this many blocks falls as a `floor`. */
const FLOOR_BLOCKS = 100;
/** In metres. Nothing further from the player is felt. */
const RANGE = 16;
/** Seconds that a shake of 1 lasts: less than a hero's immunity, so that two never overlap. */
const SHAKE_SECONDS = 0.35;
/** Seconds between one freeze and the next, at least, so that a line through a crowd doesn't stutter. */
const REST = 0.5;
/** Seconds after a hanging floor has fallen, or has won the run, for which its monster stays in the picture. */
const AFTERMATH = 1.5;

export class Impacts {
  shake = 0;
  /** From 0 to 1: how red the rim of the picture is. */
  alarm = 0;
  /** Where the strongest monster is while a hanging floor shakes and falls, so that the camera can show it too. */
  victim: Vec3 | undefined;
  #frozenFor = 0;
  #overFor = 0;
  #sinceFreeze = Infinity;
  #last: { state: State; tick: number } | undefined;

  /** Call it each frame, with its real seconds. A restart, a rewind or a seek makes no impact. */
  update({ state, level, player }: World, seconds: number): void {
    const from = this.#last?.state === state && state.tick - this.#last.tick < 30 ? this.#last.tick : Infinity;
    this.#last = { state, tick: state.tick };
    this.#sinceFreeze += seconds;
    this.shake = Math.max(0, this.shake - seconds / SHAKE_SECONDS);
    this.alarm = Math.max(0, this.alarm - seconds / SHAKE_SECONDS);
    this.#overFor = state.ending ? this.#overFor + seconds : 0;
    const isFloorFalling = state.falls.some(
      (fall) => pieceOf(fall, level).hangsOn && state.tick < fall.fallsAt + ticks(AFTERMATH),
    );
    const isVictim = ({ side, at }: Actor): boolean => side === 'monster' && distance(at, player.at) < 2 * RANGE;
    const monsters = isFloorFalling && this.#overFor < AFTERMATH ? [...state.actors, ...state.fallen] : [];
    this.victim = minBy(monsters.filter(isVictim), ({ tuning }) => -(tuning.health ?? 0))?.at;
    if (from >= state.tick) return;

    const feel = (name: keyof typeof IMPACTS, tick: number | null | undefined, at: Vec3): void => {
      if ((tick ?? -1) < from || tick! >= state.tick || distance(at, player.at) > RANGE) return;
      const { freeze, shake } = IMPACTS[name];
      this.shake = Math.max(this.shake, shake);
      if (name === 'hurt') this.alarm = 1;
      else if (this.#sinceFreeze > REST || name === 'floor') [this.#frozenFor, this.#sinceFreeze] = [freeze, 0];
    };
    const isLost = !!state.ending && state.ending.outcome !== 'won';
    feel('hurt', isLost ? state.tick - 1 : player.hurtAt, player.at);
    for (const fall of state.falls) {
      const piece = pieceOf(fall, level);
      if (piece.cells.length >= FLOOR_BLOCKS) feel('floor', fall.fallsAt, player.at);
      else feel('fall', fall.fallsAt, lerp(piece.from, piece.to, 0.5));
    }
    for (const { pin, at } of state.actors) if (pin) feel('pin', pin.since, at);
    for (const { side, diedAt, at } of state.fallen) if (side === 'monster') feel('kill', diedAt, at);
  }

  /** What is left of a frame's real seconds once any freeze has had its share. */
  unfrozen(seconds: number): number {
    const held = Math.min(this.#frozenFor, Math.max(0, seconds));
    this.#frozenFor -= held;
    return seconds - held;
  }
}
