/** On the right: play, undo, what is wrong, and the forms of the selected entity, the level and its file. */
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { describe } from '../../sim/index.ts';
import { blankDocument, type LabState, type Workspace } from '../lab-state.ts';
import { goTo, TABS, type Editor } from '../editor/editor.ts';
import { warningsOf } from '../level/preview.ts';
import { TEXTS } from '../texts/texts.ts';
import { SaveWarning } from './dialogs.tsx';
import { FilePage } from './file-page.tsx';
import { LevelPage } from './level-page.tsx';
import { PlayButton } from './parts.tsx';
import { SelectionPage } from './selection-page.tsx';

const MAX_PROBLEMS = 20;

export function Dock({ lab, workspace }: { lab: LabState; workspace: Workspace }): JSX.Element {
  const { editor, draft } = workspace;
  const { history } = editor;
  const tab = editor.tab.value;
  const selected = history.selected.value;
  const { undo, redo } = history.steps.value;
  const blank = useMemo(() => blankDocument().source, []);
  const isBlank = draft && history.current.value.source === blank;
  useEffect(() => {
    if (selected) editor.tab.value = 'selection';
  }, [editor, selected]);

  return (
    <aside class="plate dock" aria-label={TEXTS.title}>
      <nav aria-label={TEXTS.title}>
        <PlayButton lab={lab} />
        <button aria-disabled={undo === 0} title="Ctrl+Z" onClick={history.undo}>
          {TEXTS.undo}
        </button>
        <button aria-disabled={redo === 0} title="Ctrl+Y" onClick={history.redo}>
          {TEXTS.redo}
        </button>
        <button class="quiet" onClick={lab.leave}>
          {TEXTS.leave}
        </button>
      </nav>
      <div role="status">{draft && <SaveWarning draft={draft} attempt={lab.attempt} />}</div>
      <Problems editor={editor} />
      <div class="line tabs">
        {TABS.map((each) => (
          <button key={each} aria-pressed={each === tab} onClick={() => (editor.tab.value = each)}>
            {TEXTS.tabs[each]}
          </button>
        ))}
      </div>
      {tab === 'selection' && <SelectionPage editor={editor} />}
      {tab === 'selection' && isBlank && !selected && (
        <button onClick={() => (editor.tab.value = 'file')}>{TEXTS.file.fromCastle}</button>
      )}
      {tab === 'level' && <LevelPage editor={editor} />}
      {tab === 'file' && <FilePage {...workspace} attempt={lab.attempt} />}
    </aside>
  );
}

function Problems({ editor }: { editor: Editor }): JSX.Element {
  const preview = editor.history.current.value;
  const { mistakes } = preview;
  const problems = [...mistakes, ...warningsOf(preview)];
  return (
    <div class="problems" role="status" aria-label={TEXTS.problems.title}>
      {mistakes.length > 0 && <b>{TEXTS.problems.fixFirst}</b>}
      {problems.slice(0, MAX_PROBLEMS).map((problem, index) => (
        <button
          key={describe(problem)}
          class={index < mistakes.length ? 'quiet mistake' : 'quiet warning'}
          onClick={() => goTo(editor, problem.entity)}
        >
          {describe(problem)}
        </button>
      ))}
      {problems.length > MAX_PROBLEMS && <small>{TEXTS.problems.more(problems.length - MAX_PROBLEMS)}</small>}
    </div>
  );
}
