import { BUILT_IN_CATALOG, type Tunable } from '../../../src/sim/index.ts';

const OPENING = `# Tuning

Every number and choice that can be changed without touching the code. \`npm run reference\` writes this page from the tables that each kind declares.

Each row below overrides the ones above it:

| Where | Example | Applies to |
|---|---|---|
| This page | | every level |
| A [level](levels.md)'s \`tuning\` | \`"tuning": { "soldier": { "range": 7 } }\` | that kind, in that level |
| [\`fangfall sim\`](command.md) | \`--set soldier.range=7\` | that kind, in that run |
| An actor's \`set\` | \`"set": { "range": 7 }\` | that actor |

An actor whose \`speed\` is 0 still senses, casts and shoots, but never moves, falls or is pushed. Each kind's \`goals\` lists those that it may run, the most urgent first; one that is left out is switched off.`;

type Row = [key: string, tunable: Tunable];

/** Equal for two rows that differ at most in their default. */
const signatureOf = ([key, tunable]: Row): string => JSON.stringify([key, { ...tunable, value: undefined }]);

const tableOf = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** A key that means the same for several kinds is explained once. */
export function tuningPage(): string {
  const kinds = Object.entries(BUILT_IN_CATALOG.tunables).map(([kind, tunables]) => ({
    kind,
    goals: tunables.goals,
    rows: Object.entries(tunables).filter(([key]) => key !== 'goals'),
  }));
  const all = kinds.flatMap(({ rows }) => rows);
  const signatures = all.map(signatureOf);
  const isShared = (row: Row): boolean =>
    signatures.indexOf(signatureOf(row)) < signatures.lastIndexOf(signatureOf(row));
  const usersOf = (row: Row): string[] =>
    kinds.filter(({ rows }) => rows.some((each) => signatureOf(each) === signatureOf(row))).map(({ kind }) => kind);
  const shared = all.filter((row, index) => isShared(row) && signatures.indexOf(signatureOf(row)) === index);
  // Two kinds can use one key for different things.
  const nameOf = (row: Row): string =>
    shared.filter(([key]) => key === row[0]).length > 1 && usersOf(row).length <= 3
      ? `${code(row[0])} (${usersOf(row).join(', ')})`
      : code(row[0]);

  const sections = kinds.map(({ kind, goals, rows }) => {
    const own = rows
      .filter((row) => !isShared(row))
      .map(([key, tunable]) => [code(key), ...valuesOf(tunable), tunable.meaning]);
    const defaults = rows.filter(isShared).map(([key, tunable]) => `${code(key)} ${valuesOf(tunable)[0]}`);
    return [
      `## ${kind}`,
      own.length > 0 && tableOf(['Key', 'Default', 'Allowed', 'Meaning'], own),
      defaults.length > 0 && `[Shared keys](#shared-keys): ${defaults.join(', ')}.`,
      goals?.type === 'list' && `Its \`goals\`: ${goals.options.map(code).join(', ')}.`,
    ];
  });
  const table = tableOf(
    ['Key', 'Allowed', 'Meaning'],
    shared.map((row) => [nameOf(row), valuesOf(row[1])[1], row[1].meaning]),
  );
  return [OPENING, ...sections.flat(), '## Shared keys', table].filter(Boolean).join('\n\n');
}

const code = (value: string | boolean): string => `\`${value}\``;

function valuesOf(tunable: Tunable): [usual: string, allowed: string] {
  switch (tunable.type) {
    case 'number': {
      const { value, unit, min, max } = tunable;
      const allowed = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `${min} to ${max.toLocaleString('en')}`;
      return [unit === 'points' ? `${value}` : `${value} ${unit}`, allowed];
    }
    case 'flag':
      return [code(tunable.value), '`true`, `false`'];
    case 'choice':
      return [code(tunable.value), tunable.options.map(code).join(', ')];
    case 'list':
      return ['all', `a list of ${tunable.options.map(code).join(', ')}`];
  }
}
