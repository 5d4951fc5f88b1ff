/** The list of lessons, and the card that leads through one. */
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '../../i18n/language.ts';
import { device } from '../../input/input-state.ts';
import { labelOf } from '../../input/key-labels.ts';
import { Keys } from '../../ui/keys.tsx';
import { TitledScreen } from '../../ui/parts.tsx';
import { PLAY_KEY, type LabState, type Need } from '../lab-state.ts';
import { LESSON_IDS, LESSONS, type LessonId } from '../lessons/lessons.ts';
import type { Progress } from '../lessons/progress.ts';
import { TEXTS } from '../texts/texts.ts';
import { Key, PlayButton, TextWithKeys } from './parts.tsx';

export function LessonMenu({ lab }: { lab: LabState }): JSX.Element {
  const finished = lab.finishedLessons();
  const firstUnfinished = LESSON_IDS.find((id) => !finished.includes(id));
  return (
    <div onKeyDown={({ code }) => code === 'Escape' && lab.leave()}>
      <TitledScreen name="lessons" label={TEXTS.lessons.title}>
        <p class="tagline">{TEXTS.lessons.tagline}</p>
        <p class="buttons">
          {(['bots', 'playground'] as const).map((page) => (
            <a key={page} href={`./${import.meta.env.DEV ? 'src/' : ''}${page}/`}>
              {TEXTS.lessons[page]}
            </a>
          ))}
        </p>
        <ol>
          {LESSON_IDS.map((id, rank) => (
            <li key={id}>
              <button
                data-first={id === firstUnfinished || undefined}
                onClick={() => lab.open({ to: 'lessons', lesson: id })}
              >
                <span aria-hidden="true">{rank + 1}</span>
                <strong>
                  {LESSONS[id].title[language.value]}
                  {finished.includes(id) && <small class="finished">{TEXTS.lessons.finished}</small>}
                </strong>
                <small>{LESSONS[id].summary[language.value]}</small>
              </button>
            </li>
          ))}
        </ol>
        <button onClick={lab.leave}>
          {TEXTS.lessons.back} <Key label="Esc" />
        </button>
      </TitledScreen>
    </div>
  );
}

/** The current step, under the answer to the one before. A step that was skipped shows no answer. */
export function LessonCard({ lab, id, progress }: { lab: LabState; id: LessonId; progress: Progress }): JSX.Element {
  const { title, steps } = LESSONS[id];
  const [results, step, need, lang] = [progress.results.value, progress.step.value, lab.need.value, language.value];
  const answer = results.at(-1) === 'done' && steps[results.length - 1]?.answer;
  const skipped = results.filter((result) => result === 'skipped').length;
  const ending = skipped > 0 ? TEXTS.lessons.skipped(skipped) : TEXTS.lessons.finished;
  const next = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];
  const missing = lab.mode.value === 'playing' ? progress.missing.value : undefined;
  const followsText = need === 'auto' || need === 'restart';
  const card = useCardLayout(results.length, need);

  return (
    <aside class="plate lesson" ref={card} aria-label={title[lang]}>
      <header>
        <p>
          <b>{title[lang]}</b> <small>{step ? TEXTS.lessons.step(results.length + 1, steps.length) : ending}</small>
        </p>
        {step && <button onClick={progress.skip}>{TEXTS.lessons.skip}</button>}
        <button onClick={() => lab.open({ to: 'lessons' })}>{TEXTS.lessons.title}</button>
        {lab.mode.value === 'playing' && step && need !== 'editor' && <PlayButton lab={lab} />}
        {!step && next && (
          <button class="main" onClick={() => lab.open({ to: 'lessons', lesson: next })}>
            {TEXTS.lessons.next}
          </button>
        )}
      </header>
      <div role="status">
        {answer && (
          <p class="answer" key={`answer ${results.length}`}>
            {answer[lang]}
          </p>
        )}
        {step && (
          <p class="ask" key={`ask ${results.length}`}>
            {need && !followsText && <NeedButton lab={lab} need={need} />}{' '}
            <TextWithKeys text={(missing?.otherwise ?? step.ask)[lang]} />{' '}
            {followsText && <NeedButton lab={lab} need={need} />}
          </p>
        )}
      </div>
    </aside>
  );
}

/** On a small screen, the panels start below the card. If the card itself must scroll, it shows the current step. */
function useCardLayout(stepIndex: number, need: Need | undefined): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = card.current;
    if (!element) return undefined;
    element.querySelector('.ask')?.scrollIntoView({ block: 'nearest' });
    const observer = new ResizeObserver(() => {
      document.body.style.setProperty('--lesson-height', `${element.offsetHeight}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [stepIndex, need]);
  return card;
}

/** The game's action for each need that has one. */
const ACTIONS: Partial<Record<Need, string>> = { xray: 'xray', resume: 'pause', auto: 'auto' };

function NeedButton({ lab, need }: { lab: LabState; need: Need }): JSX.Element {
  const action = ACTIONS[need];
  return (
    <button class="main" onClick={() => lab.meetNeed()}>
      {TEXTS.lessons.needs[need]}
      {action && device.value !== 'touch' && <Keys of={action} />}
      {(need === 'editor' || need === 'play') && <Key label={labelOf(PLAY_KEY)} />}
    </button>
  );
}
