/** A form for each sort of entity. In English their labels are the keys of the level file, so that users learn them. */
import type { JSX } from 'preact';
import { catalog } from '../../app/levels/catalog.ts';
import { monsterKindsOf, type LevelFile } from '../../sim/index.ts';
import { COMPASS } from '../../ai/low-level.ts';
import { change, type Entries, type EntityRef, type RouteEntry } from '../level/entities.ts';
import type { Editor } from '../editor/editor.ts';
import { entityName, TEXTS } from '../texts/texts.ts';
import { CellField, ChoiceField, Field, SecondsField, TextField, IntegerInput } from './fields.tsx';
import { SetControls } from './set-controls.tsx';

const FACINGS = Object.keys(COMPASS) as (keyof typeof COMPASS)[];

interface FormProps<Entry> {
  file: LevelFile;
  entry: Entry;
  /** Changes in a row with the same `gesture` are one step to undo. */
  set: (changes: Partial<Entry>, gesture?: string) => void;
}

export function EntityForm({ editor: { history }, entity }: { editor: Editor; entity: EntityRef }): JSX.Element | null {
  const { file } = history.current.value;
  const { list, index } = entity;
  const set = (changes: Parameters<typeof change>[2], gesture?: string): void =>
    history.edit({ file: change(file, entity, changes) }, gesture && `${list} ${index} ${gesture}`);
  const [actor, item, spawn, zone, prop] = [
    file.actors?.[index],
    file.items?.[index],
    file.spawns?.[index],
    file.zones?.[index],
    file.look?.props?.[index],
  ];
  const point = entity.point !== undefined && actor?.route?.[entity.point];
  if (point) return <PointForm file={file} entry={point} set={set} />;
  switch (list) {
    case 'player':
      return <PlayerForm file={file} entry={file.player} set={set} />;
    case 'actors':
      return actor ? <ActorForm file={file} entry={actor} set={set} /> : null;
    case 'items':
      return item ? <ItemForm file={file} entry={item} set={set} /> : null;
    case 'spawns':
      return spawn ? <SpawnForm file={file} entry={spawn} set={set} /> : null;
    case 'props':
      return prop ? <PropForm file={file} entry={prop} set={set} /> : null;
    case 'zones':
      return zone ? <ZoneForm file={file} entry={zone} set={set} /> : null;
  }
}

const PlayerForm = ({ file, entry, set }: FormProps<Entries['player']>): JSX.Element => (
  <>
    <CellField label={TEXTS.fields.at} value={entry.at} set={(at) => set({ at })} />
    <SetControls file={file} kind="player" owner={entry} set={set} />
  </>
);

const ItemForm = ({ entry, set }: FormProps<Pick<Entries['items'], 'at' | 'id'>>): JSX.Element => (
  <>
    <CellField label={TEXTS.fields.at} value={entry.at} set={(at) => set({ at })} />
    <TextField label={TEXTS.fields.id} value={entry.id} set={(id) => set({ id })} />
  </>
);

const FacingField = ({ entry, set }: FormProps<Pick<Entries['actors'], 'facing'>>): JSX.Element => (
  <ChoiceField
    label={TEXTS.fields.facing}
    value={entry.facing ?? 'south'}
    options={FACINGS.map((way) => [way, TEXTS.facings[way]] as const)}
    set={(facing) => set({ facing })}
  />
);

const PropForm = ({ file, entry, set }: FormProps<Entries['props']>): JSX.Element => (
  <>
    <CellField label={TEXTS.fields.at} value={entry.at} set={(at) => set({ at })} />
    <FacingField file={file} entry={entry} set={set} />
  </>
);

const PointForm = ({ entry, set }: FormProps<RouteEntry>): JSX.Element => (
  <>
    <CellField label={TEXTS.fields.at} value={entry.at} set={(at) => set({ at })} />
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
      <ItemForm file={file} entry={entry} set={set} />
      <ChoiceField
        label={TEXTS.fields.zone}
        value={entry.zone ?? ''}
        options={[['', TEXTS.selection.none], ...zones]}
        set={(zone) => set({ zone: zone || undefined })}
      />
      <FacingField file={file} entry={entry} set={set} />
      <SetControls file={file} kind={entry.kind} owner={entry} set={set} />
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
      <CellField label={TEXTS.fields.at} value={entry.at} set={(at) => set({ at })} />
      <Field label={TEXTS.fields.stage}>
        <IntegerInput
          label={TEXTS.fields.stage}
          value={entry.stage ?? 1}
          range={[1, 1_000_000]}
          set={(stage) => set({ stage })}
        />
      </Field>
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
            <TextField label={TEXTS.fields.id} value={monster.id} set={(id) => setMonster({ id })} />
            <SetControls file={file} kind={monster.kind} owner={monster} set={setMonster} />
          </details>
        );
      })}
    </>
  );
}
