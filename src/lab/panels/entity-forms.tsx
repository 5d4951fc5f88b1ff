/** A form for each sort of entity. In English their labels are the keys of the level file, so that users learn them. */
import type { FunctionComponent, JSX } from 'preact';
import { catalog } from '../../app/levels/catalog.ts';
import { meaningOf } from '../../i18n/kinds.ts';
import { monsterKindsOf, type LevelFile, type Tuning, type TuningRow, type TuningValue } from '../../sim/index.ts';
import { COMPASS } from '../../ai/low-level.ts';
import { Control } from '../../xray/panels/tunable.tsx';
import { change, entryOf, type EntityRef, type Entries, type RouteEntry } from '../level/entities.ts';
import type { Editor } from '../editor/editor.ts';
import { entityName, TEXTS } from '../texts/texts.ts';
import { CellField, ChoiceField, IntegerField, SecondsField, TextField } from './fields.tsx';

const FACINGS = Object.keys(COMPASS) as (keyof typeof COMPASS)[];

interface FormProps<Entry> {
  file: LevelFile;
  entry: Entry;
  /** Changes in a row with the same `gesture` are one step to undo. */
  set: (changes: Partial<Entry>, gesture?: string) => void;
}

export function EntityForm({ editor: { history }, entity }: { editor: Editor; entity: EntityRef }): JSX.Element | null {
  const { file } = history.current.value;
  const { list, index, point } = entity;
  const entry = entryOf(file, entity);
  if (!entry) return null;
  const set = (changes: Partial<typeof entry>, gesture?: string): void =>
    history.edit({ file: change(file, entity, changes) }, gesture && `${list} ${index} ${gesture}`);
  const Form = (point === undefined ? FORMS[list] : PointForm) as FunctionComponent<FormProps<typeof entry>>;
  return (
    <>
      {'at' in entry && <CellField label={TEXTS.fields.at} value={entry.at} set={(at) => set({ at })} />}
      <Form file={file} entry={entry} set={set} />
    </>
  );
}

const IdField = ({ entry, set }: FormProps<{ id?: string }>): JSX.Element => (
  <TextField label={TEXTS.fields.id} value={entry.id} set={(id) => set({ id })} />
);

const FacingField = ({ entry, set }: FormProps<Pick<Entries['actors'], 'facing'>>): JSX.Element => (
  <ChoiceField
    label={TEXTS.fields.facing}
    value={entry.facing ?? 'south'}
    options={FACINGS.map((way) => [way, TEXTS.facings[way]] as const)}
    set={(facing) => set({ facing })}
  />
);

const PointForm = ({ entry, set }: FormProps<RouteEntry>): JSX.Element => (
  <>
    <SecondsField label={TEXTS.fields.wait} value={entry.wait ?? 0} set={(wait) => set({ wait: wait || undefined })} />
    <ChoiceField<(typeof FACINGS)[number] | ''>
      label={TEXTS.fields.facing}
      value={entry.facing ?? ''}
      options={[['', TEXTS.selection.asItCame], ...FACINGS.map((way) => [way, TEXTS.facings[way]] as const)]}
      set={(facing) => set({ facing: facing || undefined })}
    />
  </>
);

function ActorForm({ file, entry, set }: FormProps<Entries['actors']>): JSX.Element {
  const zones = (file.zones ?? []).map(({ id }): [string, string] => [id, id]);
  return (
    <>
      <IdField file={file} entry={entry} set={set} />
      <ChoiceField
        label={TEXTS.fields.zone}
        value={entry.zone ?? ''}
        options={[['', TEXTS.selection.none], ...zones]}
        set={(zone) => set({ zone: zone || undefined })}
      />
      <FacingField file={file} entry={entry} set={set} />
      <SetControls file={file} kind={entry.kind} entry={entry} set={set} />
    </>
  );
}

const ZoneForm = ({ entry, set }: FormProps<Entries['zones']>): JSX.Element => (
  <>
    <TextField label={TEXTS.fields.id} value={entry.id} set={(id) => id && set({ id })} />
    <TextField label={TEXTS.fields.name} value={entry.name} set={(name) => set({ name })} />
    <CellField label={TEXTS.fields.from} value={entry.from} set={(from) => set({ from })} />
    <CellField label={TEXTS.fields.to} value={entry.to} set={(to) => set({ to })} />
  </>
);

function SpawnForm({ file, entry, set }: FormProps<Entries['spawns']>): JSX.Element {
  const { monsters } = entry;
  return (
    <>
      <IntegerField
        label={TEXTS.fields.stage}
        value={entry.stage ?? 1}
        range={[1, 1_000_000]}
        set={(stage) => set({ stage })}
      />
      <div class="line wrapping">
        {monsterKindsOf(catalog.value).map((kind) => (
          <button key={kind} onClick={() => set({ monsters: [...monsters, { kind }] })}>
            + {entityName(kind)}
          </button>
        ))}
      </div>
      {monsters.map((monster, rank) => {
        const setMonster = (changes: Partial<typeof monster>, gesture?: string): void =>
          set({ monsters: monsters.with(rank, { ...monster, ...changes }) }, gesture && `${rank} ${gesture}`);
        return (
          <details key={rank}>
            <summary>{`${entityName(monster.kind)} ${monster.id ?? ''}`}</summary>
            <button onClick={() => set({ monsters: monsters.toSpliced(rank, 1) })}>{TEXTS.selection.remove}</button>
            <IdField file={file} entry={monster} set={setMonster} />
            <SetControls file={file} kind={monster.kind} entry={monster} set={setMonster} />
          </details>
        );
      })}
    </>
  );
}

/** The fields that follow `at`. */
const FORMS: { [List in keyof Entries]: FunctionComponent<FormProps<Entries[List]>> } = {
  player: (props) => <SetControls {...props} kind="player" />,
  actors: ActorForm,
  items: IdField,
  spawns: SpawnForm,
  props: FacingField,
  zones: ZoneForm,
};

/** One actor's `set`, through X-ray's own controls. A value that is put back to the level's is removed from the file. */
function SetControls({ file, kind, entry, set }: FormProps<{ set?: unknown }> & { kind: string }): JSX.Element {
  // `readLevelFile` has checked both.
  const own = (entry.set ?? {}) as TuningRow;
  const ofLevel = (file.tuning as Tuning | undefined)?.[kind];

  return (
    <ul class="tunables">
      {Object.entries(catalog.value.tunables[kind] ?? {}).map(([key, tunable]) => {
        const plain = ofLevel?.[key] ?? tunable.value;
        function take(value: TuningValue): void {
          const entries = Object.entries({ ...own, [key]: value }).filter(
            ([name]) => name !== key || String(value) !== String(plain),
          );
          set(
            { set: entries.length > 0 ? Object.fromEntries(entries) : undefined },
            tunable.type === 'number' ? key : undefined,
          );
        }
        return (
          <Control
            key={key}
            name={key}
            tunable={tunable}
            meaning={meaningOf(kind, key, tunable)}
            plain={plain}
            value={own[key] ?? plain}
            set={take}
          />
        );
      })}
    </ul>
  );
}
