/** The picked actor: its goals and their verdicts, its hate table, details of its kind, and its recent events. */
import type { FunctionComponent, JSX } from 'preact';
import { ALGORITHMS } from '../../ai/low-level.ts';
import { Bars, Section } from '../../inspector/panels/parts.tsx';
import { searchReportOf, seconds, type Actor } from '../../sim/index.ts';
import { involves, latest } from '../inspect.ts';
import type { PanelProps, Shown } from '../state.ts';
import { kindName } from '../../i18n/kinds.ts';
import { TEXTS } from '../texts/texts.ts';
import { Goals } from './goals.tsx';
import { Events } from './log.tsx';
import { Key } from './keys.tsx';
import { inSeconds, rounded } from '../../inspector/texts/numbers.ts';
import { Picker, RECENT_EVENTS } from '../../inspector/panels/agent.tsx';
import { TEXTS as SHARED_TEXTS } from '../../inspector/texts/texts.ts';

interface DetailsProps {
  actor: Actor;
  shown: Shown;
}

/** A kind may have sections of its own: a file in `kinds` that is named after it, and exports `Details`. */
const DETAILS = import.meta.glob<FunctionComponent<DetailsProps>>('./kinds/*.tsx', { eager: true, import: 'Details' });

export function Inspector(props: PanelProps): JSX.Element {
  const { game, xray } = props.context;
  const { run, world, picked } = props.shown;
  const id = xray.picked.value;
  const Details = DETAILS[`./kinds/${picked?.kind}.tsx`];
  const entries = latest(run.recording, world.state.tick, RECENT_EVENTS, (event) => involves(event, id));
  return (
    <>
      <Heading {...props} />
      <div class="page">
        {picked?.diedAt === null ? (
          <>
            {picked.pin && <Pin actor={picked} shown={props.shown} />}
            <Goals actor={picked} {...props} />
            {picked.hate && <HateTable monster={picked} shown={props.shown} />}
            {Details && <Details actor={picked} shown={props.shown} />}
            <SearchCounts shown={props.shown} />
          </>
        ) : (
          <p>{SHARED_TEXTS.inspect.absent}</p>
        )}
        <Section title={SHARED_TEXTS.inspect.events}>
          <Events
            entries={entries}
            world={world}
            time={game.playback}
            about={id}
            empty={SHARED_TEXTS.inspect.noEvents}
          />
        </Section>
      </div>
    </>
  );
}

function Heading({ context: { xray, actions }, shown: { world, picked } }: PanelProps): JSX.Element {
  const facts = [
    picked && kindName(picked.kind),
    !!picked?.tuning.health && TEXTS.inspect.health(picked.health ?? 0, picked.tuning.health),
    picked?.target && TEXTS.inspect.target(picked.target),
  ];
  return (
    <div class="picker">
      <Picker
        ids={world.state.actors.map(({ id }) => id)}
        picked={xray.picked.value}
        pick={actions.pick}
        pickNext={(way) => (way < 0 ? actions.previous() : actions.next())}
        keys={{ previous: <Key of="previous" />, next: <Key of="next" /> }}
      >
        <button aria-pressed={xray.follows.value} onClick={actions.follow}>
          {TEXTS.inspect.follow} <Key of="follow" />
        </button>
      </Picker>
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </div>
  );
}

function Pin({ actor: { id, pin }, shown: { run, world } }: DetailsProps): JSX.Element {
  const { since = 0, until = 0 } = pin ?? {};
  const left = until - world.state.tick;
  const by = run.recording.events
    .filter((event) => event.type === 'actor:pinned')
    .find((event) => event.id === id && event.tick === since)?.by;
  return (
    <Section title={TEXTS.pin.title}>
      <Bars rows={[{ name: TEXTS.pin.left, value: left, figure: inSeconds(seconds(left)) }]} most={until - since} />
      <p>
        {by && TEXTS.pin.by(by)} {TEXTS.pin.means}
      </p>
    </Section>
  );
}

/** Rows keep the order in which the heroes entered, so that a bar can be watched overtaking another. */
function HateTable({ monster }: { monster: Actor; shown: Shown }): JSX.Element {
  const table = monster.hate ?? [];
  const rows = table.map(({ id, threat }) => ({
    name: id,
    value: threat,
    figure: rounded(threat),
    isMarked: id === monster.target,
  }));
  const most = Math.max(0, ...table.map(({ threat }) => threat));
  return (
    <Section title={TEXTS.hate.title}>
      {table.length === 0 && <small>{TEXTS.hate.empty}</small>}
      <Bars rows={rows} most={most} note={TEXTS.hate.target} />
    </Section>
  );
}

/** A longer path, in metres, gets no comparison: Dijkstra’s search for it would take longer than a frame. */
const LONGEST = 60;

/** How many cells each algorithm searches to find the picked actor's path. Nothing if the path needed no search. */
function SearchCounts({ shown: { world, picked } }: { shown: Shown }): JSX.Element | null {
  if (!picked?.path?.points.length || !ALGORITHMS.some((algorithm) => algorithm === picked.path?.foundBy)) return null;
  if ((searchReportOf(picked, world, 'fast')?.cost ?? 0) > LONGEST) return null;
  const rows = ALGORITHMS.map((algorithm) => {
    const value = searchReportOf(picked, world, algorithm)?.searched.length ?? 0;
    return {
      name: TEXTS.paths.algorithms[algorithm],
      value,
      figure: value,
      isMarked: algorithm === picked.tuning.pathfinding,
    };
  });
  return (
    <Section title={TEXTS.paths.comparison}>
      <Bars rows={rows} most={Math.max(...rows.map(({ value }) => value))} note={TEXTS.paths.inUse} />
    </Section>
  );
}
