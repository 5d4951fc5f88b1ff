/** Under `npm start`, a level file that is saved comes straight into the game. vite.config.ts sends it. */
import { replaceBuiltIn } from '../levels/built-in-levels.ts';
import type { GameApp } from '../game.ts';
import { CUSTOM, openBuiltIn, stemOf } from '../levels/open-level.ts';
import { openFile } from '../levels/read-file.ts';

export interface SavedFile {
  name: string;
  isBuiltIn: boolean;
  source: string;
}

export function takeSavedLevel(game: GameApp, { name, isBuiltIn, source }: SavedFile): void {
  const stem = stemOf(name);
  const run = game.run.value;
  if (isBuiltIn) replaceBuiltIn(stem, source);
  if (run?.fileName !== stem) return;
  if (run.id === CUSTOM) void game.reload(openFile(new File([source], name)));
  else if (isBuiltIn) void game.reload(openBuiltIn(stem));
}
