/** Saving, opening, generating and linking to a level. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomSeed } from '../../app/levels/level-loader.ts';
import { CUSTOM, openCastle, stemOf } from '../../app/levels/open-level.ts';
import { readFile } from '../../app/levels/read-file.ts';
import { packLevel } from '../../app/links/packed-level.ts';
import { MAX_DIFFICULTY, THEMES } from '../../generate/castle-id.ts';
import { chooseCastle, chosenCastle } from '../../ui/castle-choice.ts';
import { CASTLE_TEXTS } from '../../ui/dialog-texts.ts';
import { Copyable } from '../../ui/copyable.tsx';
import { FileChooser, save } from '../../ui/files.tsx';
import { blankDocument, type Workspace } from '../lab-state.ts';
import type { Draft } from '../editor/draft.ts';
import { readDocument, type LevelDocument } from '../editor/history.ts';
import { TEXTS } from '../texts/texts.ts';
import { ChoiceField, Field, IntegerInput, TextField } from './fields.tsx';

type Report = (error: unknown) => void;

export const saveDocument = ({ source, fileName }: LevelDocument): void =>
  save({ name: `${fileName}.json`, text: source });

export function FilePage({
  workspace: { editor, draft },
  report,
}: {
  workspace: Workspace;
  report: Report;
}): JSX.Element {
  const { history } = editor;
  const doc = history.current.value;
  return (
    <div class="page">
      <TextField
        label={TEXTS.fields.fileName}
        value={doc.fileName}
        set={(name) => name && history.edit({ fileName: stemOf(name) })}
      />
      <div class="line wrapping">
        <button onClick={() => saveDocument(doc)}>{TEXTS.file.save}</button>
        {draft && <OpenButtons draft={draft} report={report} />}
      </div>
      {draft && <Generate draft={draft} report={report} />}
      {doc.mistakes.length > 0 ? <small>{TEXTS.file.noLink}</small> : <Link doc={doc} />}
      <small>{draft ? TEXTS.file.isKept : TEXTS.file.isLessonRoom}</small>
    </div>
  );
}

function OpenButtons({ draft, report }: { draft: Draft; report: Report }): JSX.Element {
  const open = (file: File): Promise<void> =>
    readFile(file, { level: (text) => draft.offerLevel(readDocument(text, stemOf(file.name))) });

  return (
    <>
      <FileChooser label={TEXTS.file.open} take={(file) => void open(file).catch(report)} />
      <button onClick={() => draft.offerLevel(blankDocument(), { isTemplate: true })}>{TEXTS.file.startOver}</button>
    </>
  );
}

function Generate({ draft, report }: { draft: Draft; report: Report }): JSX.Element {
  const { theme, difficulty } = chosenCastle.value;
  async function generate(): Promise<void> {
    const seed = randomSeed();
    const { source, fileName } = await openCastle(chosenCastle.value, seed);
    draft.offerCastle(readDocument(source, `${fileName}-${seed}`));
  }

  return (
    <>
      <ChoiceField
        label={CASTLE_TEXTS.theme}
        value={theme}
        set={(theme) => chooseCastle({ theme })}
        options={THEMES.map((each) => [each, CASTLE_TEXTS.themes[each]])}
      />
      <Field label={CASTLE_TEXTS.difficulty}>
        <IntegerInput
          label={CASTLE_TEXTS.difficulty}
          value={difficulty}
          set={(difficulty) => chooseCastle({ difficulty })}
          range={[1, MAX_DIFFICULTY]}
        />
      </Field>
      <div class="line">
        <button onClick={() => void generate().catch(report)}>{CASTLE_TEXTS.generate}</button>
      </div>
    </>
  );
}

function Link({ doc: { source } }: { doc: LevelDocument }): JSX.Element {
  const [packed, setPacked] = useState<string | Error>('');
  useEffect(() => {
    let isLatest = true;
    function take(outcome: string | Error): void {
      if (isLatest) setPacked(outcome);
    }
    packLevel(source).then(take, take);
    return () => void (isLatest = false);
  }, [source]);
  if (packed instanceof Error) return <small>{packed.message}</small>;
  const link = packed && `${location.origin}${location.pathname}?level=${CUSTOM}#file=${packed}`;
  return <Copyable key={link} text={link} label={TEXTS.file.link} action={TEXTS.file.copyLink} />;
}
