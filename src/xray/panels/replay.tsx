/** What the time bar adds for a replay file or a bot: the bot's note and command, a long seek, and where the run leaves its recording. */
import type { JSX } from 'preact';
import type { Run } from '../../app/run/run.ts';
import { commandAt, escapeControls, seconds, type Command } from '../../sim/index.ts';
import { rounded } from '../../inspector/texts/numbers.ts';
import { TEXTS } from '../texts/texts.ts';

/** A component that reads signals is drawn again only when a prop changes, so the tick is one. */
export function ReplayLine({ recording, tick }: { recording: Run['recording']; tick: number }): JSX.Element {
  const { opened, notes, script } = recording;
  const [seeking, differsFrom] = [opened?.seeking.value, opened?.differsFrom.value];
  const note = escapeControls(notes.findLast(([from]) => from <= tick)?.[1] ?? '');
  return (
    <>
      {differsFrom !== undefined && <p role="status">{TEXTS.replay.differs(differsFrom)}</p>}
      {seeking && (
        <div class="line seeking">
          <label>
            {TEXTS.replay.seeking(Math.round(seconds(seeking.tick)))} <progress value={seeking.progress} />
          </label>
          <button onClick={() => opened?.cancel()}>{TEXTS.replay.cancel}</button>
        </div>
      )}
      {notes.length > 0 && (
        <div class="bot-note">
          <small>{TEXTS.replay.note}</small> <bdi>{note}</bdi>
        </div>
      )}
      {(opened || notes.length > 0) && (
        <div class="bot-note">
          <small>{TEXTS.replay.command}</small> {commandText(commandAt(script, tick))}
        </div>
      )}
    </>
  );
}

/** With the keys of a bot's answer, such as `move [1, 0], dash`. */
const commandText = (command: Command): string =>
  Object.entries<Command[keyof Command]>({ ...command })
    .filter(([, value]) => value)
    .map(([key, value]) => (value && value !== true ? `${key} [${rounded(value.x)}, ${rounded(value.z)}]` : key))
    .join(', ');
