/** Which of the lab's panels show, in each of its modes. */
import type { JSX } from 'preact';
import type { GameApp } from '../../app/game.ts';
import type { View } from '../../view/view.ts';
import { blurAfterClick, useBlurAfterChoice } from '../../inspector/panels/parts.tsx';
import type { LabState } from '../lab-state.ts';
import { TEXTS } from '../texts/texts.ts';
import { Dock } from './dock.tsx';
import { ReplaceDialog, TuningDialog } from './dialogs.tsx';
import { LessonCard, LessonMenu } from './lessons.tsx';
import { PlayButton } from './parts.tsx';
import { ToolPanel } from './tool-panel.tsx';
import { ViewBar } from './view-bar.tsx';

export function LabPanels({ game, view, lab }: { game: GameApp; view: View; lab: LabState }): JSX.Element | null {
  const blurAfterChoice = useBlurAfterChoice();
  const mode = lab.mode.value;
  const workspace = lab.workspace.value;
  if (mode === 'closed' || game.failure.value) return null;
  if (!workspace) return <LessonMenu lab={lab} />;
  const { editor, draft, lesson } = workspace;
  if (draft?.offeredTuning.value && mode === 'editing') {
    return <TuningDialog draft={draft} offered={draft.offeredTuning.value} attempt={lab.attempt} />;
  }
  if (draft?.offeredLevel.value) return <ReplaceDialog draft={draft} offered={draft.offeredLevel.value} />;
  if (lesson && mode === 'playing' && game.phase.value !== 'playing') return null;

  return (
    <div onClick={blurAfterClick} {...blurAfterChoice}>
      {lesson && <LessonCard lab={lab} {...lesson} />}
      {draft && mode === 'playing' && (
        <aside class="back-to-editor" aria-label={TEXTS.title}>
          <PlayButton lab={lab} />
        </aside>
      )}
      {mode === 'editing' && (
        <div class="xray">
          <div class="panels">
            <ToolPanel editor={editor} />
            <div class="viewport" />
            <Dock lab={lab} workspace={workspace} />
            <ViewBar editor={editor} view={view} />
          </div>
        </div>
      )}
    </div>
  );
}
