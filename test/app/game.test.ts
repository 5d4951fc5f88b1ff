import { describe, expect, it, vi } from 'vitest';
import type { GameApp } from '../../src/app/game.ts';
import { addressOf } from '../../src/app/links/address.ts';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import { AT_REST } from '../../src/sim/index.ts';
import { EAST, field, levelFile, NORTH } from '../scene.ts';
import { gameAt, hashOf } from './session.ts';

/** Walks north in the pasture, and stands there until the evoker has done its work. */
function lose(game: GameApp, midway: (game: GameApp) => void = () => {}) {
  for (let tick = 0; game.phase.value === 'playing'; tick++) {
    if (tick > 20_000) throw new Error('The game did not end.');
    if (tick === 30) midway(game);
    game.tick({ ...AT_REST, ...(tick < 45 && NORTH) });
  }
}

const PASTURE = '?level=pasture&seed=1';

describe('records', () => {
  const hurry = (game: GameApp) => void (game.playback.speed.value = 4);

  it.each([
    ['a plain run', () => {}],
    ['a run with X-ray on', (game: GameApp) => game.toggleXray()],
    ['a faster run', hurry],
  ])('are set by %s', async (_name, meddle) => {
    const game = await gameAt(PASTURE);
    lose(game, meddle);
    expect(game.records.of('pasture', false)).toEqual({ score: 0 });
  });

  it.each([
    ['tuned', (game: GameApp) => game.run.value.retune({ sheep: { speed: 1 } })],
    ['slowed', (game: GameApp) => void (game.playback.speed.value = 0.5)],
    ['slowed', (game: GameApp) => void (game.playback.paused.value = true)],
    ['rewound', (game: GameApp) => game.playback.seek(10)],
  ])('are not set by a run that was %s', async (reason, meddle) => {
    const game = await gameAt(PASTURE);
    lose(game, meddle);
    expect([game.run.value.unranked, game.records.of('pasture', false)]).toEqual([reason, undefined]);
  });

  it('are not set after a tuned link, until the tuning is back and the run restarted', async () => {
    const game = await gameAt(`${PASTURE}&set=player.health=5`);
    game.restart();
    expect([game.run.value.unranked, game.run.value.world.player.health]).toEqual(['tuned', 5]);
    game.run.value.retune({ player: { health: 20 } });
    game.restart();
    expect(game.run.value.unranked).toBeNull();
  });
});

describe('seeing what happened', () => {
  it('replays the last moments, holds at the end, and comes back to the same result', async () => {
    const game = await gameAt(PASTURE);
    lose(game);
    const run = game.run.value;
    const [end, hash] = [run.world.state.tick, hashOf(run)];
    game.toggleXray();
    expect([game.phase.value, game.xray.value, run.world.state.tick]).toEqual(['playing', true, end - 180]);
    while (game.timeScale() > 0) game.tick(AT_REST);
    expect([game.phase.value, hashOf(run)]).toEqual(['playing', hash]);
    game.playback.seek(end - 500);
    game.toggleXray();
    expect([game.phase.value, hashOf(run), run.unranked]).toEqual(['over', hash, null]);
  });

  it('hands the hero back only to whoever asks to take over', async () => {
    const game = await gameAt(PASTURE);
    lose(game);
    game.toggleXray();
    game.tick({ ...AT_REST, ...NORTH });
    expect(game.run.value.isInPast).toBe(true);
    game.playback.takeOver();
    expect(game.run.value).toMatchObject({ isInPast: false, unranked: 'rewound' });
  });
});

describe('two openings at once', () => {
  /** A game whose picture of the Sentry Maze is not ready until it is let go. */
  async function slowToShowTheMaze() {
    let [reached, letGo] = [() => {}, () => {}];
    const isShowing = new Promise<void>((resolve) => (reached = resolve));
    const held = new Promise<void>((resolve) => (letGo = resolve));
    const game = await gameAt(PASTURE, async ({ name }) => (/maze/i.test(name) ? (reached(), held) : undefined));
    const opening = game.play('sentry-maze');
    await isShowing;
    return { game, finish: () => (letGo(), opening) };
  }

  it('end in the level that was asked for last, which is the one in the picture', async () => {
    const { game, finish } = await slowToShowTheMaze();
    await game.play('arena');
    await finish();
    expect([game.run.value.id, game.phase.value]).toEqual(['arena', 'playing']);
  });

  it('do not leave the game loading for ever when the later one fails last', async () => {
    const { game, finish } = await slowToShowTheMaze();
    await game.reload(finish().then(() => Promise.reject(new Error('No network'))));
    expect([game.run.value.id, game.phase.value]).toEqual(['sentry-maze', 'paused']);
  });
});

describe('the auto-fight key', () => {
  const play = (game: GameApp, count: number, command = {}) => {
    for (let tick = 0; tick < count; tick++) game.tick({ ...AT_REST, ...command });
  };

  it('costs a run its record only at a second press soon after the first', async () => {
    const game = await gameAt(PASTURE);
    play(game, 5, EAST);
    game.toggleAuto();
    play(game, 200);
    game.toggleAuto();
    play(game, 30);
    expect([game.auto.value, game.run.value.unranked]).toEqual([false, null]);
    game.toggleAuto();
    play(game, 1);
    expect([game.auto.value, game.run.value.unranked]).toEqual([true, 'assisted']);
  });

  it('works at once where there is nothing to lose', async () => {
    for (const [link, command] of [
      [PASTURE, {}],
      [`${PASTURE}&set=player.health=5`, EAST],
    ] as const) {
      const game = await gameAt(link);
      play(game, 5, command);
      game.toggleAuto();
      expect(game.auto.value).toBe(true);
    }
  });
});

it('keeps a point that was scored in a run that is never finished', async () => {
  const game = await gameAt('?level=nine-courts&seed=1');
  // The player copies what auto-fight does in the same run.
  const bot = await gameAt('?level=nine-courts&seed=1&autoplay=1');
  while (game.run.value.world.state.score === 0 && game.phase.value === 'playing') {
    bot.tick(AT_REST);
    game.tick({ ...bot.run.value.world.player.blackboard.command, auto: false });
  }
  game.restart();
  expect(game.records.of('nine-courts', false)).toEqual({ score: 1 });
});

describe('the campaign', () => {
  /** Removing what there is to collect and to fight wins a level at the next tick. */
  async function win(game: GameApp, id: string) {
    await game.play(id);
    const { state } = game.run.value.world;
    state.items = [];
    state.stage = Infinity;
    game.tick(AT_REST);
    expect(game.gameOver.value?.outcome).toBe('won');
    return game.hasEndedCampaign();
  }

  it('ends at its last level, and at the win that completes it', async () => {
    const game = await gameAt('');
    const ends = [];
    for (const id of [...CAMPAIGN.toReversed(), CAMPAIGN[0]]) ends.push(await win(game, id));
    expect(ends).toEqual([true, ...Array(CAMPAIGN.length - 2).fill(false), true, false]);
  });
});

describe('the address to reload', () => {
  const addressIn = async (game: GameApp) => Object.values(await addressOf(game)).join('');

  it('keeps a link for as long as its level is played, and then follows the player', async () => {
    const game = await gameAt(PASTURE);
    game.restart();
    expect(await addressIn(game)).toBe(PASTURE);
    await game.play('arena');
    expect(await addressIn(game)).toBe('?level=arena');
    game.showTitle();
    expect(await addressIn(game)).toBe('');
    game.labPlace.value = { to: 'lessons', lesson: 'hate' };
    expect(await addressIn(game)).toBe('?lesson=hate');
  });

  it('names the level that was started from the title', async () => {
    const game = await gameAt('?seed=7');
    expect(await addressIn(game)).toBe('?seed=7');
    game.restart();
    expect(await addressIn(game)).toBe('?seed=7&level=nine-courts');
  });

  it('carries a level that came from a file', async () => {
    const game = await gameAt(PASTURE);
    const source = JSON.stringify(levelFile({ plan: field(3, 3, { P: [1, 1] }) }));
    await game.playFile(new File([source], 'yard.json'));
    expect((await gameAt(await addressIn(game))).run.value.source).toBe(source);
  });
});

it('pauses and shows the error when a tick throws', async () => {
  const game = await gameAt('?level=pasture');
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  game.run.value.lap = () => {
    throw new Error('a fault');
  };
  game.tick(AT_REST);
  logged.mockRestore();
  expect([game.phase.value, game.failure.value]).toMatchObject(['paused', { message: 'Error: a fault' }]);
});
