/** Saving, opening, generating and linking to a level. */
import type { JSX } from 'preact';
import { randomSeed } from '../../app/levels/level-loader.ts';
import { CUSTOM, openCastle, stemOf } from '../../app/levels/open-level.ts';
import { readFile } from '../../app/levels/read-file.ts';
import { writeLink } from '../../app/links/link.ts';
import { MAX_DIFFICULTY, THEMES } from '../../generate/castle-id.ts';
import { chooseCastle, chosenCastle } from '../../ui/castle-choice.ts';
import { Copyable, useLink } from '../../ui/copyable.tsx';
import { CASTLE_TEXTS } from '../../ui/dialog-texts.ts';
import { FileChooser } from '../../ui/files.tsx';
import { blankDocument, type LabState, type Workspace } from '../lab-state.ts';
import { readDocument, type LevelDocument } from '../editor/history.ts';
import { TEXTS } from '../texts/texts.ts';
import { saveDocument, type DraftProps } from './dialogs.tsx';
import { ChoiceField, IntegerField, TextField } from './fields.tsx';

export function FilePage({ editor: { history }, draft, attempt }: Workspace & Pick<LabState, 'attempt'>): JSX.Element {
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
        {draft && <OpenButtons draft={draft} attempt={attempt} />}
      </div>
      {draft && <Generate draft={draft} attempt={attempt} />}
      {doc.mistakes.length > 0 ? <small>{TEXTS.file.noLink}</small> : <Link doc={doc} />}
      <small>{draft ? TEXTS.file.isKept : TEXTS.file.isLessonRoom}</small>
    </div>
  );
}

function OpenButtons({ draft, attempt }: DraftProps): JSX.Element {
  const open = (file: File): Promise<void> =>
    readFile(file, { level: (text) => draft.offerLevel(readDocument(text, stemOf(file.name))) });

  return (
    <>
      <FileChooser label={TEXTS.file.open} take={(file) => attempt(() => open(file))} />
      <button onClick={() => draft.offerLevel(blankDocument(), { isTemplate: true })}>{TEXTS.file.startOver}</button>
    </>
  );
}

function Generate({ draft, attempt }: DraftProps): JSX.Element {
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
      <IntegerField
        label={CASTLE_TEXTS.difficulty}
        value={difficulty}
        set={(difficulty) => chooseCastle({ difficulty })}
        range={[1, MAX_DIFFICULTY]}
      />
      <div class="line">
        <button onClick={() => attempt(generate)}>{CASTLE_TEXTS.generate}</button>
      </div>
    </>
  );
}

function Link({ doc: { source } }: { doc: LevelDocument }): JSX.Element {
  const link = useLink(() => writeLink({ search: `?level=${CUSTOM}`, source }), [source]);
  if (link instanceof Error) return <small>{link.message}</small>;
  return <Copyable key={link} text={link} label={TEXTS.file.link} action={TEXTS.file.copyLink} />;
}
