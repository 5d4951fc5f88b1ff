/** The worker that plays a run, with the command's own loop. It asks the bot over a port, and checks every answer. */
import * as v from 'valibot';
import { readCastleId } from '../generate/castle-id.ts';
import { generateCastle } from '../generate/generate.ts';
import { BotFailure, playHeadless, type AskedBot } from '../replay/headless-run.ts';
import { BadInput, describe, readAnswer, readLevel, readSets, ticks, UNTITLED } from '../sim/index.ts';
import type { Decision, Level, Start, Summary } from '../sim/index.ts';
import { MOST_PRINTED } from './sandbox/messages.ts';

export interface Job {
  /** A level's or a castle's. */
  id: string;
  /** The level file's text, unless it is a castle. */
  source: string | undefined;
  seconds: number;
  /** As `--set` takes them. */
  sets: string[];
  seed: number;
  /** A run that is not won always has its replay. */
  keepsWin: boolean;
}

export interface Failure {
  cause: 'threw' | 'noAnswer' | 'wrongForm' | 'badAnswer' | 'tooSlow' | 'notStarted' | 'import';
  detail?: string;
  line?: number | undefined;
}

export interface Outcome {
  summary: Summary;
  failure: Failure | undefined;
  /** One more than `MOST_PRINTED` lines means that some were left out. */
  printed: { tick: number; text: string }[];
  replay: string | undefined;
}

/** As the command's `--bot-every` and `--bot-timeout` are unless given. The sandbox's own start is not the bot's time. */
const [EVERY, TIMEOUT, TIME_TO_START] = [6, 5, 30];
/** In characters. */
const [LONGEST_ANSWER, LONGEST_TEXT] = [1_000_000, 500];

const shortText = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, LONGEST_TEXT)),
);
const messageSchema = v.union([
  v.object({ ready: v.literal(true) }),
  v.object({ answer: v.pipe(v.string(), v.maxLength(LONGEST_ANSWER)) }),
  v.object({ printed: shortText }),
  v.object({ threw: shortText, line: v.optional(v.number()) }),
  v.object({ mistake: v.picklist(['noAnswer', 'wrongForm']) }),
]);

function botOn(port: MessagePort, start: Start, outcome: Pick<Outcome, 'failure' | 'printed'>): AskedBot {
  let [tick, isReady] = [0, false];
  let onAnswer: ((answer?: string) => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function fail(failure: Failure): void {
    outcome.failure ??= failure;
    port.close();
    onAnswer?.();
  }
  function startTimer(): void {
    clearTimeout(timer);
    const failure: Failure = isReady ? { cause: 'tooSlow', detail: String(TIMEOUT) } : { cause: 'notStarted' };
    timer = setTimeout(() => fail(failure), 1000 * (isReady ? TIMEOUT : TIME_TO_START));
  }

  port.onmessage = ({ data }) => {
    const { success, output: message } = v.safeParse(messageSchema, data);
    if (!success) fail({ cause: 'badAnswer', detail: `over ${LONGEST_ANSWER} characters` });
    else if ('answer' in message) onAnswer?.(message.answer);
    else if ('threw' in message) fail({ cause: 'threw', detail: message.threw, line: message.line });
    else if ('mistake' in message) fail({ cause: message.mistake });
    else if ('printed' in message) {
      if (outcome.printed.length <= MOST_PRINTED) outcome.printed.push({ tick, text: message.printed });
    } else if (!isReady) {
      isReady = true;
      startTimer();
    }
  };
  port.postMessage(JSON.stringify(start));

  function read(answer: string): Decision | undefined {
    try {
      return readAnswer(JSON.parse(answer));
    } catch (error) {
      const detail = error instanceof BadInput ? error.mistakes.slice(0, 3).map(describe).join('; ') : 'not JSON';
      fail({ cause: 'badAnswer', detail });
      return undefined;
    }
  }

  return {
    async ask(observation) {
      ({ tick } = observation);
      startTimer();
      port.postMessage(JSON.stringify(observation));
      const answer = outcome.failure
        ? undefined
        : await new Promise<string | undefined>((resolve) => (onAnswer = resolve));
      clearTimeout(timer);
      const decision = answer === undefined ? undefined : read(answer);
      if (!decision) throw new BotFailure(outcome.failure?.cause);
      return decision;
    },
    stop: async () => port.close(),
  };
}

/** The runs of a batch share a level, and so its nav grid. */
let last: { source: string; level: Level } | undefined;

async function play({ id, seconds, sets, seed, keepsWin, ...job }: Job, port: MessagePort): Promise<Outcome> {
  const source = job.source ?? generateCastle(readCastleId(id)!, seed);
  if (last?.source !== source) last = { source, level: readLevel(source, UNTITLED) };
  const heard: Pick<Outcome, 'failure' | 'printed'> = { failure: undefined, printed: [] };
  const { summary, recorder } = await playHeadless({
    ...last,
    seed,
    tuning: readSets(sets, '--set'),
    ticks: ticks(seconds),
    recordAs: id.replaceAll(':', '-'),
    player: { every: EVERY, startBot: (start) => botOn(port, start, heard) },
  });
  const isKept = (keepsWin || summary.outcome !== 'won') && summary.ticks > 0;
  return { ...heard, summary, replay: isKept ? recorder?.text() : undefined };
}

addEventListener('message', ({ data, ports }: MessageEvent<Job>) => {
  play(data, ports[0]!).then((outcome) => postMessage(outcome), reportError);
});
