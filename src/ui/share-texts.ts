import type { Export } from '../play/share.ts';

export const SHARE_TEXTS = {
  title: 'Share',
  back: 'Back',
  link: 'Link',
  linkHolds: 'Starts this level afresh, with the same seed and tuning.',
  copyLink: 'Copy link',
  copied: 'Copied.',
  notCopied: 'The browser would not copy it. Select the text, and copy it yourself.',
  export: 'Export',
  exportLevel: 'Export level, with its tuning',
  exportInput: 'Export input script',
  replays: 'With both files, this command replays the run to the same hash.',
  command: 'Command',
  copyCommand: 'Copy command',
  hashAfter: (ticks: number) => `Hash after ${ticks} ticks:`,
  caveats: {
    retuned:
      'The tuning changed during this run, so a replay will differ. Restart for a run with this tuning throughout.',
    'too-long': 'This run has more commands than a script can hold, so a replay will differ.',
  } satisfies Record<NonNullable<Export['caveat']>, string>,
};
