/** The theme and difficulty that the level menu and the editor generate a castle from. */
import { signal } from '@preact/signals';
import type { CastleId } from '../generate/castle-id.ts';

export const chosenCastle = signal<CastleId>({ theme: 'courts', difficulty: 3 });

export const chooseCastle = (change: Partial<CastleId>): void =>
  void (chosenCastle.value = { ...chosenCastle.value, ...change });
