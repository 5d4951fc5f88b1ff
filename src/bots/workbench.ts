/** What the page holds, and all that the user can do. Code runs only from `watch` and `run`. */
import { batch, signal } from '@preact/signals';
// oxlint-disable-next-line import/default
import starter from '../../docs/examples/starter-bot.mjs?raw';
import { decodeText, sortOfFile } from '../app/levels/file-text.ts';
import { MAX_BOT_LENGTH, readBot, writeBot } from '../app/storage/lab-storage.ts';
import type { Store } from '../app/storage/store.ts';
import type { Summary } from '../sim/index.ts';
import { save } from '../ui/files.tsx';
import { runBatch } from './batch.ts';
import { createEditor } from './editor.ts';
import { programOf } from './program.ts';
import type { Failure, Outcome } from './runner.ts';
import { campaignTargets, TASKS, YARD, type Target } from './targets.ts';
import { TEXTS } from './texts.ts';

/** One press of Watch or Run. */
export interface Try {
  target: Target;
  total: number;
  runs: Summary[];
  /** The run that ended soonest without a win, or else the one that was watched. */
  worst?: Outcome;
  /** The run whose error and printed lines are shown: the first that failed, or else the worst, or else the first. */
  shown?: Outcome;
  /** The last batch before it on the same target. */
  previous?: Summary[] | undefined;
}

/** A batch ends once the bot has failed on this many seeds without giving a single answer. */
const MOST_SILENT_RUNS = 3;

export type Workbench = ReturnType<typeof createWorkbench>;

export function createWorkbench(store: Store) {
  const targets = signal([YARD, ...TASKS]);
  const targetKey = signal(readBot(store)?.target ?? YARD.key);
  const seed = signal(1);
  const latest = signal<Try>();
  const running = signal<AbortController>();
  /** What is wrong before any run has started. */
  const refusal = signal<Failure>();
  const notice = signal<() => string>();
  const onShow = signal<{ outcome: Outcome; startsAtEnd: boolean }>();
  const previous = new Map<string, Summary[]>();
  /** The code that is known to be in a file too. */
  let filed = starter;
  let isFollowing = false;

  const editor = createEditor(readBot(store)?.code ?? starter, keep, () => void run(20));
  campaignTargets().then(
    (more) => (targets.value = [...targets.value, ...more]),
    () => (notice.value = () => TEXTS.noDownload),
  );

  function keep(): void {
    if (isFollowing) return;
    const code = editor.code();
    const isKept =
      code.length <= MAX_BOT_LENGTH && writeBot(store, { code, target: targetKey.value, isStarter: code === starter });
    notice.value = isKept ? undefined : () => TEXTS.notKept;
  }

  // Another tab, or a save file loaded in one, has changed the code. Otherwise the next key press here would undo that.
  addEventListener('storage', () => {
    const code = readBot(store)?.code;
    if (code === undefined || code === editor.code()) return;
    isFollowing = true;
    editor.replace(code);
    isFollowing = false;
  });

  function replace(code: string): void {
    const hasWork = ![filed, starter, code, ''].includes(editor.code());
    if (hasWork && !confirm(TEXTS.replaceCode)) return;
    editor.replace(code);
    editor.mark();
    filed = editor.code();
  }

  async function play(seeds: number[]): Promise<Try | undefined> {
    if (running.value) return undefined;
    const target = targets.value.find(({ key }) => key === targetKey.value) ?? YARD;
    const program = programOf(editor.code());
    const isBatch = seeds.length > 1;
    const stop = new AbortController();
    let current: Try = {
      target,
      total: seeds.length,
      runs: [],
      previous: isBatch ? previous.get(target.key) : undefined,
    };
    editor.mark();
    if ('cause' in program) {
      [refusal.value, latest.value] = [program, undefined];
      editor.mark(program.line, TEXTS.failure(program));
      return undefined;
    }
    batch(() => ([refusal.value, latest.value, running.value] = [undefined, current, stop]));

    function add(outcome: Outcome): void {
      const { summary, failure, replay } = outcome;
      const { worst, shown } = current;
      const isWorse =
        !!replay && (!worst || (summary.ticks - worst.summary.ticks || summary.seed - worst.summary.seed) < 0);
      const isShown = !shown || (!shown.failure && (!!failure || isWorse));
      const runs = [...current.runs, summary];
      latest.value = current = {
        ...current,
        runs,
        ...(isWorse && { worst: outcome }),
        ...(isShown && { shown: outcome }),
      };
      if (isShown && failure) editor.mark(failure.line, TEXTS.failure(failure));
      if (runs.length >= MOST_SILENT_RUNS && runs.every(({ ticks }) => ticks === 0)) stop.abort();
    }
    const { id, source, seconds, sets } = target;
    await runBatch(program, { id, source, seconds, sets, keepsWin: !isBatch }, seeds, add, stop.signal).catch(() => {
      stop.abort();
      notice.value = () => TEXTS.noDownload;
    });
    running.value = undefined;
    if (isBatch && !stop.signal.aborted) previous.set(target.key, current.runs);
    return current;
  }

  const run = (count: number): Promise<unknown> => play(Array.from({ length: count }, (_, index) => index + 1));

  return {
    editor,
    targets,
    targetKey,
    seed,
    latest,
    running,
    refusal,
    notice,
    onShow,
    run,

    choose(key: string): void {
      [targetKey.value, latest.value] = [key, undefined];
      keep();
    },
    async watch(): Promise<void> {
      const outcome = (await play([seed.value]))?.worst;
      if (outcome && !outcome.failure) onShow.value = { outcome, startsAtEnd: false };
    },
    startAgain: (): void => replace(starter),

    async open(file: File): Promise<void> {
      const bytes = file.size > MAX_BOT_LENGTH ? undefined : await file.arrayBuffer().catch(() => undefined);
      const code = bytes && codeIn(new Uint8Array(bytes));
      if (code === undefined || /\.(py|m?ts)$/i.test(file.name))
        notice.value = () => TEXTS.notABot(file.name, MAX_BOT_LENGTH / 1000);
      else replace(code);
    },
    save(): void {
      filed = editor.code();
      save(
        { name: `${targetKey.value.startsWith('task') ? targetKey.value : 'bot'}.mjs`, text: filed },
        'text/javascript',
      );
    },
  };
}

function codeIn(bytes: Uint8Array): string | undefined {
  try {
    const text = decodeText(bytes);
    return sortOfFile(text) === 'code' || /\bexport\s+default\b/.test(text) ? text : undefined;
  } catch {
    return undefined;
  }
}
