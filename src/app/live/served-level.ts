/** Opens the level or replay of `fangfall FILE` or of an exported site. The first is opened again whenever it is saved. */
import type { GameApp } from '../game.ts';
import { readLink } from '../links/link.ts';
import type { Run, Setup } from '../run/run.ts';
import { CUSTOM, stemOf } from '../levels/open-level.ts';
import { poll } from './poll.ts';
import { openFile } from '../levels/read-file.ts';

/** `address` ends in the file's name. Returns a function that tells whether a run is of that file. */
export async function playServedLevel(game: GameApp, address: string): Promise<(run: Run | null) => boolean> {
  const name = decodeURIComponent(address.slice(address.lastIndexOf('/') + 1));
  let version: string | null = null;
  let replayName: string | undefined;
  const isServed = (run: Run | null): boolean => run?.id === CUSTOM && run.fileName === (replayName ?? stemOf(name));

  async function open(setup?: Partial<Setup>): Promise<void> {
    const response = await fetch(address);
    // Some editors remove a file for a moment as they save it.
    if (!response.ok && version) return;
    version = response.headers.get('ETag');
    const file = new File([await response.blob()], name);
    if (isServed(game.run.value) && replayName === undefined) return game.reload(openFile(file));
    await game.playFile(file, setup);
    if (game.run.value?.recording.opened) replayName = game.run.value.fileName;
  }

  async function takeSave(latest: Response): Promise<void> {
    const isWanted = !game.labPlace.value && (!game.run.value || isServed(game.run.value));
    if (latest.ok && latest.headers.get('ETag') !== version && isWanted) await open().catch(game.fail);
  }

  await open(readLink(location));
  // Nothing in `assets` ever changes.
  if (!address.startsWith('./assets/')) void poll(() => fetch(address, { method: 'HEAD' }), takeSave);
  return isServed;
}
