/** `npm run reference`: run it after changing a tunable or the level format. */
import { writeFileSync } from 'node:fs';
import { REFERENCES, tidy } from './references.ts';

for (const [path, make] of Object.entries(REFERENCES)) writeFileSync(path, await tidy(path, make()));
