/**
 * Collision response, by the constraint solver of cannon-es. It keeps upright bodies out of walls and one another.
 *
 * Every body is a circle on the floor that never rotates, and only pairs that overlap in height make a contact.
 * So a circle acts as an upright cylinder, and nobody can be squeezed up onto a head.
 */
import { Body, Equation, GSSolver, type World as CannonWorld } from 'cannon-es';
import type { Vec2 } from '../../../ai/index.ts';

/** It has a velocity and a mass. Its position is not needed, since each contact knows its own gap. */
export class ContactBody extends Body {
  /** `invMassSolve` is set directly, and is 0 for what can't be pushed. There is no inertia to work out. */
  override updateSolveMassProperties(): void {}
}

/**
 * Two bodies may not come nearer along `normal` than the gap between them allows (a speculative contact). So they stop
 * at a wall, and do not sink in and bounce out. This is cannon-es's contact equation without the terms for rotation and
 * height, which were most of its cost.
 */
class Contact extends Equation {
  /** From the first body to the second. */
  normalX = 0.5;
  normalZ = 0.5;
  gap = 0.5;

  override computeB(seconds: number): number {
    const [first, second] = [this.bi.velocity, this.bj.velocity];
    return -this.gap / seconds - (second.x - first.x) * this.normalX - (second.z - first.z) * this.normalZ;
  }

  override computeC(): number {
    return this.bi.invMassSolve + this.bj.invMassSolve;
  }

  override computeGWlambda(): number {
    const { bi, bj } = this;
    return (bj.vlambda.x - bi.vlambda.x) * this.normalX + (bj.vlambda.z - bi.vlambda.z) * this.normalZ;
  }

  override addToWlambda(impulse: number): void {
    if (impulse === 0) return;
    const { bi, bj, normalX, normalZ } = this;
    bi.vlambda.x -= normalX * impulse * bi.invMassSolve;
    bi.vlambda.z -= normalZ * impulse * bi.invMassSolve;
    bj.vlambda.x += normalX * impulse * bj.invMassSolve;
    bj.vlambda.z += normalZ * impulse * bj.invMassSolve;
  }
}

/** Stands for every wall. */
export const WALL = new ContactBody();

export interface Solver {
  /** `normal` points from `first` to `second`. `gap` is in metres, and below 0 if they overlap. */
  addContact(first: ContactBody, second: ContactBody, normal: Vec2, gap: number): void;
  /** Changes the velocities of `bodies` so that no contact is broken within `seconds`. Then it forgets the contacts. */
  solve(bodies: ContactBody[], seconds: number): void;
}

export function createSolver(): Solver {
  // More iterations would only matter deep in a crush, where the next tick mends what is left.
  // It never stops early, so that a contact in one place has no effect on one far away.
  const solver = Object.assign(new GSSolver(), { iterations: 5, tolerance: 0 });
  const pool: Contact[] = [];
  let count = 0;

  return {
    addContact(first, second, normal, gap) {
      const contact = (pool[count] ??= Object.assign(new Contact(first, second, 0), { eps: 0 }));
      contact.bi = first;
      contact.bj = second;
      contact.normalX = normal.x;
      contact.normalZ = normal.z;
      contact.gap = gap;
      solver.equations[count++] = contact;
    },
    solve(bodies, seconds) {
      solver.equations.length = count;
      // The solver reads nothing of a world but its bodies.
      solver.solve(seconds, { bodies } as CannonWorld);
      count = 0;
    },
  };
}
