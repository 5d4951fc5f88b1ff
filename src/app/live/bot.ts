/** Lets the bot of `fangfall --bot` play each run, and starts the run again whenever the bot is saved. */
import { addBotNotes } from '../../replay/bot-notes.ts';
import {
  escapeControls,
  holdAnswers,
  observationOf,
  startOf,
  type Decision,
  type GameEvent,
  type Observation,
  type Start,
} from '../../sim/index.ts';
import { BotFault } from '../app-state.ts';
import type { GameApp } from '../game.ts';
import { poll } from './poll.ts';
import type { Run } from '../run/run.ts';

/** What cli/serve-bot.ts tells the page. */
export interface BotInfo {
  name: string;
  /** Ticks between two questions. */
  every: number;
  /** Changes when the bot is saved. */
  version: string;
}

/** The first question of a run has `start`. */
export type BotQuestion = { start?: Start; observation: Observation };

/** `failure` follows the words "the bot". */
export type BotReply = Decision | { failure: string };

/** Call it before the page opens its address, and the function that it returns after. */
export async function loadBot(game: GameApp, address: string): Promise<() => void> {
  const url = new URL(address, location.href);
  const fetchInfo = async (): Promise<BotInfo> => (await fetch(url)).json() as Promise<BotInfo>;
  let info = await fetchInfo();
  let stop: (() => void) | undefined;

  const isForBot = (run: Run | null): run is Run => !!run?.mode.isForBots && game.phase.value !== 'lab';

  game.run.subscribe((run) => {
    stop?.();
    stop = isForBot(run) && game.phase.value !== 'title' ? play(game, run, info, url) : undefined;
  });
  addEventListener('pagehide', () => stop?.());

  function takeSave(latest: BotInfo): void {
    if (latest.version === info.version || game.phase.value === 'loading') return;
    info = latest;
    if (!isForBot(game.run.value)) return;
    game.failure.value = null;
    game.restartWithSameSeed();
  }

  return () => {
    if (game.phase.value === 'title' && !game.failure.value && !game.lab.value) game.restart();
    void poll(fetchInfo, takeSave);
  };
}

/** Plays `run` from its first tick, until it ends, the bot fails or the player takes over. Returns what stops it sooner. */
function play(game: GameApp, run: Run, { name, every }: BotInfo, folder: URL): () => void {
  const url = new URL(crypto.randomUUID(), folder);
  const { recording } = run;
  const hold = holdAnswers();
  let decision: Decision | undefined;
  let lastEvent: GameEvent | undefined;
  let isThinking = false;
  let isStopped = false;

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    game.bot.value = null;
    fetch(url, { method: 'DELETE', keepalive: true }).catch(() => {});
  }

  async function ask(): Promise<void> {
    const { world, source, level } = run;
    const { tick, tuning } = world.state;
    const events = recording.events.slice(lastEvent ? recording.events.lastIndexOf(lastEvent) + 1 : 0);
    lastEvent = recording.events.at(-1);
    const start = tick === 0 ? startOf(source, level, tuning) : undefined;
    const question: BotQuestion = { start, observation: observationOf(world, events) };
    isThinking = true;
    const reply = await fetch(url, { method: 'POST', body: JSON.stringify(question) })
      .then((response) => response.json() as Promise<BotReply>)
      .catch(() => ({ failure: 'could not be reached. Is fangfall still running?' }));
    isThinking = false;
    if (isStopped) return;
    if ('command' in reply) return void (decision = reply);
    stop();
    game.fail(new BotFault(escapeControls(`${name}: At tick ${tick}, the bot ${reply.failure}`)));
  }

  // A bot's mode is laid over the run's own, since a bot can play a Climb too.
  run.mode = { ...run.mode, unranked: 'bot' };
  game.bot.value = {
    name,
    isThinking: () => isThinking && run.recording === recording && !run.isInPast,
    play(given) {
      if (given.move.x !== 0 || given.move.z !== 0 || game.auto.value || run.recording !== recording) {
        addBotNotes(run.recording, run.recording.end, { draw: [] });
        stop();
        return game.playback.advance(given);
      }
      if (isThinking) return;
      if (decision) addBotNotes(recording, recording.end, decision);
      game.playback.advance(hold(decision?.command));
      decision = undefined;
      if (run.world.state.ending) stop();
      else if (recording.end % every === 0) void ask();
    },
  };
  void ask();
  return stop;
}
