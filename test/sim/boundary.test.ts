import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// The linter bans Math.pow and its kin, but it can't see the operator.
it('uses no ** in the simulation, since engines round it differently', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^(ai|sim|generate)\W.*\.ts$/.test(name),
  );
  const codeOf = (name) => readFileSync(`src/${name}`, 'utf8').replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  expect(files.length).toBeGreaterThan(0);
  // The format check puts spaces round the operator. Without them, ** is two blocks of leaves.
  expect(files.filter((name) => /\s\*\*=?\s/.test(codeOf(name)))).toEqual([]);
});
