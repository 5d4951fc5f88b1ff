/** The recorded events, up to the tick on show. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Playback } from '../../app/run/playback.ts';
import { seconds, type GameEvent, type World } from '../../sim/index.ts';
import { latest, type Entry } from '../inspect.ts';
import { written } from '../../inspector/texts/numbers.ts';
import { goalName } from '../../i18n/kinds.ts';
import { Entries } from '../../inspector/panels/agent.tsx';
import { reasonText } from '../texts/reasons.ts';
import { TEXTS } from '../texts/texts.ts';
import type { PanelProps } from '../state.ts';

const MAX_SHOWN = 100;

export function Log({ context: { game }, shown: { run, world } }: PanelProps): JSX.Element {
  const [filter, setFilter] = useState('');
  const words = filter
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word !== '' && word !== '-');
  const entries = latest(run.recording, world.state.tick, MAX_SHOWN, (event) => {
    const line = `${event.type} ${detailsOf(event, world)}`.toLowerCase();
    return words.every((word) => (word.startsWith('-') ? !line.includes(word.slice(1)) : line.includes(word)));
  });
  return (
    <>
      <div class="picker">
        <input
          type="search"
          aria-label={TEXTS.log.filter}
          placeholder={TEXTS.log.example}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <small>{TEXTS.log.help}</small>
      </div>
      <div class="page">
        <Events entries={entries} world={world} time={game.playback} empty={TEXTS.log.empty} />
      </div>
    </>
  );
}

interface EventsProps {
  entries: Entry[];
  world: World;
  time: Playback;
  /** An id that need not be repeated on each line. */
  about?: string;
  empty: string;
}

export function Events({ entries, world, time, about, empty }: EventsProps): JSX.Element {
  const lines = entries.map(({ event, count }) => ({
    tick: event.tick,
    time: seconds(event.tick),
    type: event.type,
    details: `${count > 1 ? `×${count} ` : ''}${detailsOf(event, world, about)}`,
  }));
  return <Entries entries={lines} empty={empty} seek={({ tick }) => time.seek(tick + 1)} />;
}

function detailsOf(event: GameEvent, world: World, about?: string): string {
  const { tick: _tick, type: _type, ...fields } = event;
  const who = 'id' in event && event.id !== about ? [event.id] : [];
  if (event.type === 'goal:started')
    return [...who, `${goalName(event.goal)}:`, reasonText(event.reason, world, event.id)].join(' ');
  if ('cells' in event)
    return `${event.cells.length} × ${TEXTS.cast.crackedStone} at=${written(event.cells[0])} by=${event.by}`;
  const rest = Object.entries(fields).filter(([name, value]) => name !== 'id' && value !== undefined);
  return [...who, ...rest.map(([name, value]) => `${name}=${written(value)}`)].join(' ');
}
