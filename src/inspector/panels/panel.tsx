/** The panel of `createXray`: the picked agent, the overlays and the time, in one column. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { agentAt, agentsAt, type AgentSnapshot, type History } from '../history.ts';
import type { Xray } from '../index.ts';
import { LEGENDS, type OverlayName } from '../overlays.ts';
import { STYLES } from '../styles.ts';
import { explain } from '../texts/reasons.ts';
import { TEXTS } from '../texts/texts.ts';
import { Entries, GoalList, Picker, RECENT_EVENTS, type Span } from './agent.tsx';
import { AwarenessChart, GuardDetails, type Sample } from './guard-details.tsx';
import { blurAfterClick, Section, useBlurAfterChoice, Values } from './parts.tsx';
import { Switch } from './switch.tsx';
import { Transport } from './transport.tsx';
import { Tree } from './tree.tsx';

interface PanelProps {
  xray: Xray;
  history: History;
  overlays: OverlayName[];
  hidden: Set<OverlayName>;
}

/** On a canvas narrower than this, in pixels, the panel would cover the game, so it starts folded. */
const NARROW = 900;

export function Panel(props: PanelProps): JSX.Element {
  const { xray, history, overlays, hidden } = props;
  const [isOpen, setOpen] = useState(innerWidth >= NARROW);
  const blurAfterChoice = useBlurAfterChoice();
  const ids = agentsAt(history.shown).map(({ id }) => id);
  const pick = (id = xray.picked): string => (xray.picked = id);
  const agent = agentAt(history.shown, xray.picked);

  function fold(): void {
    setOpen(!isOpen);
    history.goLive();
  }

  return (
    <div class="panels" onClick={blurAfterClick} {...blurAfterChoice}>
      <aside class="plate dock" aria-label={TEXTS.title}>
        <button class="quiet" aria-expanded={isOpen} onClick={fold}>
          {TEXTS.title}
        </button>
        {isOpen && (
          <>
            <div class="picker">
              <Picker
                ids={ids}
                picked={xray.picked}
                pick={pick}
                pickNext={(way) => pick(ids.at((ids.indexOf(xray.picked) + way) % ids.length))}
              />
            </div>
            <div class="page" tabIndex={0}>
              {agent ? (
                <AgentPage agent={agent} {...props} />
              ) : (
                <p>{xray.picked ? TEXTS.inspect.absent : TEXTS.inspect.nobody}</p>
              )}
              <ul class="switches" aria-label={TEXTS.overlays}>
                {overlays.map((name) => (
                  <Switch
                    key={name}
                    title={TEXTS.titles[name]}
                    legend={LEGENDS[name].map((style) => [
                      { ...STYLES.lines, ...STYLES.tiles }[style],
                      TEXTS.legend[style],
                    ])}
                    isOn={!hidden.has(name)}
                    toggle={() => hidden.delete(name) || hidden.add(name)}
                  />
                ))}
              </ul>
            </div>
          </>
        )}
      </aside>
      {isOpen && <TimeBar {...props} />}
    </div>
  );
}

function AgentPage({ agent, history }: PanelProps & { agent: AgentSnapshot }): JSX.Element {
  const now = history.shown.time;
  const past = history.moments
    .filter(({ time }) => time <= now)
    .map((moment) => ({ ...moment, self: agentAt(moment, agent.id) }));
  const spans: Span[] = [];
  past.forEach(({ time, self }, index) => {
    const [last, to] = [spans.at(-1), past[index + 1]?.time ?? now];
    if (last?.goal === self?.goal && last?.to === time) last.to = to;
    else if (self?.goal) spans.push({ goal: self.goal, from: time, to });
  });
  const entries = past
    .flatMap(({ time, events }) => events.filter(({ id }) => id === agent.id).map((event) => ({ ...event, time })))
    .slice(-RECENT_EVENTS)
    .reverse();
  const position = [agent.at.x, agent.at.y, agent.at.z].map((each) => each.toFixed(1)).join(', ');
  const rows = agent.goals.map(({ name, verdict, tree }) => ({
    name,
    title: name,
    reason: verdict && explain(verdict),
    parts: tree && <Tree rows={tree} explain={explain} />,
    isOn: verdict?.code !== 'switched-off',
  }));
  return (
    <>
      {rows.length > 0 && <GoalList rows={rows} running={agent.goal} spans={spans} now={now} />}
      {agent.tree && (
        <Section title={TEXTS.tree.title}>
          <Tree rows={agent.tree} explain={explain} />
        </Section>
      )}
      {agent.guard && (
        <GuardDetails
          {...agent.guard}
          samples={past.map(({ time, self }) => ({ time, awareness: self?.guard?.awareness ?? 0 }))}
          now={now}
        />
      )}
      <Section title={TEXTS.inspect.values}>
        <Values facts={[[TEXTS.inspect.position, position], ...agent.values]} />
      </Section>
      {agent.guard && (
        <Section title={TEXTS.inspect.events}>
          <Entries entries={entries} empty={TEXTS.inspect.noEvents} seek={({ time }) => history.seek(time)} />
        </Section>
      )}
    </>
  );
}

function TimeBar({ history }: PanelProps): JSX.Element {
  const { moments, shown, isInPast } = history;
  // The slider and its chart count moments, so that an arrow key moves by one.
  const samples = moments.map((moment, index): Sample => ({
    time: index,
    awareness: agentsAt(moment).reduce((most, { guard }) => Math.max(most, guard?.awareness ?? 0), 0),
  }));
  return (
    <aside class={`plate time-bar ${isInPast ? 'past' : ''}`} aria-label={TEXTS.time.title}>
      <div class="line">
        <Transport
          isPaused={history.isPaused}
          actions={{
            toggle: () => history.togglePause(),
            rewind: () => history.seek(history.shown.time - 1),
            back: () => history.step(-1),
            forward: () => history.step(1),
          }}
          range={{ min: 0, max: moments.length - 1, value: moments.indexOf(shown) }}
          hold={() => history.seek(history.shown.time)}
          seek={(index) => history.seek(moments[index]!.time)}
          chart={<AwarenessChart lines={[samples]} from={0} to={moments.length - 1} />}
        />
      </div>
      <div class="line">
        <p>{isInPast ? TEXTS.time.past(history.now.time - shown.time) : TEXTS.time.live}</p>
        {isInPast && <button onClick={() => history.goLive()}>{TEXTS.time.goLive}</button>}
      </div>
    </aside>
  );
}
