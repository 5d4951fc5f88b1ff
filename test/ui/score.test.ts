import { expect, it } from 'vitest';
import { BUILT_IN } from '../../src/app/levels/built-in-levels.ts';
import { openBuiltIn } from '../../src/app/levels/open-level.ts';
import { hasScore } from '../../src/ui/parts.tsx';

it('shows a score only in the levels where a soldier can be escaped', async () => {
  const levels = await Promise.all(BUILT_IN.map((id) => openBuiltIn(id)));
  expect(levels.filter(({ level }) => hasScore(level, 0)).map(({ id }) => id)).toEqual([
    'first-bite',
    'nine-courts',
    'horde',
  ]);
});
