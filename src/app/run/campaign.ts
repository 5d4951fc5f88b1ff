/** The usual mode: one level for its records, whether it is built in, generated or the player's own. */
import type { ReadonlySignal } from '@preact/signals';
import { BUILT_IN, CAMPAIGN } from '../levels/built-in-levels.ts';
import { placeOfRun } from '../links/link.ts';
import { recordIdOf, type Records } from '../storage/records.ts';
import type { RunMode } from './mode.ts';
import { resultOf, type Run } from './run.ts';

export function campaignMode(records: Records, linkKeys: ReadonlySignal<string>): RunMode {
  let completingRun: Run | undefined;
  return {
    isForBots: true,
    place: (run) => placeOfRun(run, linkKeys.value),

    rank(run) {
      const { score, ending } = run.world.state;
      if (run.unranked || run.isInPast || (score === 0 && !ending)) return;
      const wasComplete = CAMPAIGN.every(records.isWon);
      records.enter(recordIdOf(run), run.countsAsEasier, resultOf(run), ending?.outcome === 'won');
      if (!wasComplete && CAMPAIGN.every(records.isWon)) completingRun = run;
    },

    afterWin(run) {
      const place = BUILT_IN.findIndex((id) => id === run.id);
      const next = CAMPAIGN.slice(place + 1).find((id) => !records.isWon(id)) ?? BUILT_IN[place + 1];
      return { next: place < 0 ? undefined : next, isEnding: run.id === CAMPAIGN.at(-1) || run === completingRun };
    },
  };
}
