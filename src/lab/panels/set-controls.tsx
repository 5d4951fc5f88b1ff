/** One actor's `set`, through X-ray's own controls. A value that is put back to the level's is removed from the file. */
import type { JSX } from 'preact';
import { catalog } from '../../app/levels/catalog.ts';
import type { Tuning, TuningRow, TuningValue, LevelFile } from '../../sim/index.ts';
import { Control } from '../../xray/panels/tunable.tsx';
import { meaningOf } from '../../i18n/kinds.ts';

interface SetProps {
  file: LevelFile;
  kind: string;
  owner: { set?: unknown };
  set: (changes: { set: TuningRow | undefined }, gesture?: string) => void;
}

export function SetControls({ file, kind, owner, set }: SetProps): JSX.Element {
  // `readLevelFile` has checked both.
  const own = (owner.set ?? {}) as TuningRow;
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
