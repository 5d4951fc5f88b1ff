/** The page: the editor, the buttons that run the bot, and the results. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { chanceOfWins, rowOf } from '../cli/compare/statistics.ts';
import { MAX_SEED, type Summary } from '../sim/index.ts';
import { FileChooser } from '../ui/files.tsx';
import { SiteLinks } from '../ui/side-page.tsx';
import type { Failure } from './runner.ts';
import { MOST_PRINTED } from './sandbox/messages.ts';
import { TEXTS } from './texts.ts';
import { Viewer } from './viewer.tsx';
import type { Try, Workbench } from './workbench.ts';

interface Props {
  bench: Workbench;
}

export function Page({ bench }: Props): JSX.Element {
  const { editor, latest, refusal, notice, onShow } = bench;
  const holdEditor = useRef((holder: HTMLElement | null) => holder?.append(editor.element));
  return (
    <>
      <header>
        <SiteLinks />
        <h1>{TEXTS.title}</h1>
        <div class="row minor">
          <FileChooser label={TEXTS.open} accept=".js,.mjs" take={(file) => void bench.open(file)} />
          <button onClick={() => bench.save()}>{TEXTS.save}</button>
          <button onClick={bench.startAgain}>{TEXTS.starter}</button>
        </div>
      </header>
      <main>
        <div class="editor" ref={holdEditor.current} />
        <aside>
          <Controls bench={bench} />
          <div role="alert">{notice.value && <p class="message problem">{notice.value()}</p>}</div>
          {refusal.value && <Problem bench={bench} failure={refusal.value} />}
          {latest.value ? (
            <Results bench={bench} shown={latest.value} />
          ) : (
            !refusal.value && <p class="help">{TEXTS.about}</p>
          )}
          <details>
            <summary>{TEXTS.referenceTitle}</summary>
            <dl>
              {TEXTS.reference.flatMap(([term, meaning]) => [
                <dt key={term}>{term}</dt>,
                <dd key={meaning}>{meaning}</dd>,
              ])}
            </dl>
          </details>
        </aside>
      </main>
      {onShow.value && <Viewer {...onShow.value} close={() => (onShow.value = undefined)} />}
    </>
  );
}

function Controls({ bench }: Props): JSX.Element {
  const { targets, targetKey, seed, running, latest } = bench;
  const isBusy = !!running.value;
  const about = targets.value.find(({ key }) => key === targetKey.value)?.about;
  function setSeed({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    seed.value = Math.max(0, Math.min(MAX_SEED, Math.round(input.valueAsNumber) || 0));
    input.valueAsNumber = seed.value;
  }
  return (
    <>
      <select
        aria-label={TEXTS.target}
        value={targetKey.value}
        disabled={isBusy}
        onChange={(event) => bench.choose(event.currentTarget.value)}
      >
        {(['first', 'tasks', 'campaign'] as const).map((group) => (
          <optgroup key={group} label={TEXTS.groups[group]}>
            {targets.value
              .filter((target) => target.group === group)
              .map(({ key, name }) => (
                <option key={key} value={key}>
                  {name()}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {about && <p>{about()}</p>}
      <div class="row">
        <button class="main" disabled={isBusy} onClick={() => void bench.watch()}>
          {TEXTS.watch}
        </button>
        <label>
          {TEXTS.seed} <input type="number" min={0} max={MAX_SEED} value={seed.value} onChange={setSeed} />
        </label>
      </div>
      <div class="row">
        {[20, 100].map((count) => (
          <button key={count} disabled={isBusy} onClick={() => void bench.run(count)}>
            {TEXTS.runSeeds(count)}
          </button>
        ))}
      </div>
      {running.value && latest.value && (
        <div class="row">
          <progress aria-label={TEXTS.progress} max={latest.value.total} value={latest.value.runs.length} />
          <button onClick={() => running.value?.abort()}>{TEXTS.stop}</button>
        </div>
      )}
    </>
  );
}

const Problem = ({ bench, failure, summary }: Props & { failure: Failure; summary?: Summary }): JSX.Element => (
  <p class="message problem" role="alert">
    <span>
      {summary && `${TEXTS.when(summary)} `}
      {TEXTS.failure(failure)}
    </span>
    {failure.line && <button onClick={() => bench.editor.goTo(failure.line!)}>{TEXTS.line(failure.line)}</button>}
  </p>
);

function Results({
  bench,
  shown: { target, total, runs, worst, shown, previous },
}: Props & { shown: Try }): JSX.Element | null {
  if (!shown) return null;
  const isOver = !bench.running.value;
  const seeds = total > 1 ? `--seeds 1-${total}` : `--seed ${shown.summary.seed}`;
  return (
    <>
      {shown.failure && <Problem bench={bench} failure={shown.failure} summary={shown.summary} />}
      {total > 1 && <Table runs={runs} previous={previous} />}
      <p role="status">
        {isOver &&
          (total === 1
            ? TEXTS.run(shown.summary)
            : runs.length < total
              ? TEXTS.stopped(runs.length, total)
              : verdictOn(runs, previous))}
      </p>
      {worst && (
        <button onClick={() => (bench.onShow.value = { outcome: worst, startsAtEnd: worst.summary.outcome !== 'won' })}>
          {total > 1 ? TEXTS.openWorst(worst.summary.seed) : TEXTS.openRun}
        </button>
      )}
      {shown.printed.length > 0 && (
        <section>
          <h2>{TEXTS.printed(shown.summary.seed)}</h2>
          <pre tabIndex={0}>
            {shown.printed.map(({ tick, text }, index) =>
              index < MOST_PRINTED ? `${tick}: ${text}\n` : TEXTS.noMorePrinted,
            )}
          </pre>
        </section>
      )}
      <details>
        <summary>{TEXTS.asCommand}</summary>
        <pre tabIndex={0}>
          {`fangfall sim ${target.options} --bot bot.mjs ${seeds}\n\n${TEXTS.hashOf(shown.summary.seed)} `}
          <span data-hash>{shown.summary.hash}</span>
        </pre>
      </details>
    </>
  );
}

function verdictOn(runs: Summary[], previous: Summary[] | undefined): string {
  if (!previous) return TEXTS.finished;
  const { lead, chance } = chanceOfWins(runs, previous);
  return chance >= 0.05 ? TEXTS.couldBeChance : lead > 0 ? TEXTS.better : TEXTS.worse;
}

function Table({ runs, previous }: Pick<Try, 'runs' | 'previous'>): JSX.Element {
  const tries = previous ? [runs, previous] : [runs];
  const rows = tries.map((each) => rowOf({ name: '', runs: each }));
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const count = (isCounted: (run: Summary) => unknown): number[] => tries.map((each) => each.filter(isCounted).length);
  const lines: [string, (string | number)[]][] = [
    [TEXTS.wins, rows.map(({ wins, runs: all }) => `${wins} / ${all}`)],
    [TEXTS.interval, rows.map(({ low, high }) => `${percent(low)} – ${percent(high)}`)],
    [
      TEXTS.medianWin,
      rows.map(({ medianSeconds }) => (medianSeconds === undefined ? '–' : TEXTS.seconds(medianSeconds))),
    ],
    [TEXTS.lost, count(({ outcome }) => outcome && outcome !== 'won')],
    [TEXTS.outOfTime, count(({ outcome, error }) => !outcome && !error)],
    [TEXTS.errors, count(({ error }) => error)],
  ];
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th>{TEXTS.thisTry}</th>
          {previous && <th>{TEXTS.previousTry}</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map(([name, cells]) => (
          <tr key={name} hidden={cells.every((cell) => cell === 0)}>
            <th>{name}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
