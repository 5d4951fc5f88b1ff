import { describe, expect, it, vi } from 'vitest';
import type { GameApp } from '../../src/app/game.ts';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import type { RunMode } from '../../src/app/run/mode.ts';
import { AT_REST } from '../../src/sim/index.ts';
import { EAST, field, levelFile, NORTH } from '../scene.ts';
import { addressOf, agree, gameAt, hashOf, sketched, strictBus } from './session.ts';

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

  const HELPS = [
    ['tuned', (game: GameApp) => game.run.value.retune({ evoker: { health: 99 } })],
    ['slowed', (game: GameApp) => [(game.playback.speed.value = 0.5), game.tick(AT_REST)]],
    ['slowed', (game: GameApp) => [(game.playback.paused.value = true), game.tick(AT_REST)]],
    ['rewound', (game: GameApp) => game.playback.seek(10)],
  ] as const;

  it.each(HELPS)('are not set by a run that was %s, once the player has agreed', async (reason, meddle) => {
    const game = await gameAt(PASTURE);
    lose(game, () => [meddle(game), agree(game)]);
    expect([game.run.value.unranked, game.records.of('pasture', false)]).toEqual([reason, undefined]);
  });

  it.each(HELPS)('are kept, and the run is as it was, if the player declines to have it %s', async (_, meddle) => {
    const game = await gameAt(PASTURE);
    lose(game, () => {
      const hash = hashOf(game.run.value);
      meddle(game);
      expect([game.timeScale(), hashOf(game.run.value)]).toEqual([0, hash]);
      game.question.value = null;
      game.playback.paused.value = false;
    });
    expect([game.run.value.unranked, game.records.of('pasture', false)]).toEqual([null, { score: 0 }]);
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
    game.toggleXray();
    game.playback.seek(end - 500);
    game.toggleXray();
    expect([game.phase.value, hashOf(run), run.unranked]).toEqual(['over', hash, null]);
  });

  it.each([
    ['X', (game: GameApp) => game.toggleXray(), ['playing', true]],
    ['Esc', (game: GameApp) => game.pause(), ['over', false]],
    ['a restart', (game: GameApp) => game.restart(), ['playing', false]],
  ])('starts as a recap that knows how the run ended, which %s ends', async (_name, leave, after) => {
    const game = await gameAt(PASTURE);
    lose(game);
    game.toggleXray();
    game.tick(AT_REST);
    expect([game.recap.value.state.ending.outcome, game.run.value.isInPast]).toEqual(['slain', true]);
    leave(game);
    expect([game.recap.value, game.phase.value, game.xray.value]).toEqual([null, ...after]);
  });

  it('shows them again when Play is pressed at their end, and does not go on to the result', async () => {
    const game = await gameAt(PASTURE);
    lose(game);
    const { end } = game.run.value.recording;
    game.toggleXray();
    while (game.timeScale() > 0) game.tick(AT_REST);
    game.playback.paused.value = false;
    game.tick(AT_REST);
    expect([game.phase.value, game.run.value.world.state.tick]).toEqual(['playing', end - 180]);
  });

  it('stays in X-ray, where Undo is, when a takeover is lost too', async () => {
    const game = await gameAt(PASTURE);
    lose(game);
    game.toggleXray();
    game.playback.takeOver();
    while (game.timeScale() > 0) game.tick(AT_REST);
    expect([game.phase.value, game.gameOver.value?.outcome, game.run.value.canUndo]).toEqual([
      'playing',
      'slain',
      true,
    ]);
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
    return game.run.value.mode.afterWin(game.run.value).isEnding;
  }

  it('ends at its last level, and at the win that completes it', async () => {
    const game = await gameAt('');
    const ends = [];
    for (const id of [...CAMPAIGN.toReversed(), CAMPAIGN[0]]) ends.push(await win(game, id));
    expect(ends).toEqual([true, ...Array(CAMPAIGN.length - 2).fill(false), true, false]);
  });
});

describe('the title', () => {
  it('offers the first level to a new player, and then the first that is not won', async () => {
    const game = await gameAt('');
    expect(game.run.value.id).toBe(CAMPAIGN[0]);
    for (const id of [CAMPAIGN[0], CAMPAIGN[2]]) game.records.enter(id, true, { health: 1, score: 0 }, true);
    await game.play('arena');
    await game.showTitle();
    game.restart();
    expect([game.run.value.id, game.phase.value]).toEqual([CAMPAIGN[1], 'playing']);
  });

  it('shows a new player a pin, a baited line and a bridge’s fall within ten seconds, and then starts afresh', async () => {
    const [bus, heard] = [strictBus(), []];
    const game = await gameAt('', undefined, undefined, bus);
    game.tick(AT_REST);
    bus.onAny((event) => heard.push(event));
    for (let tick = 1; tick < 600; tick++) game.tick(AT_REST);
    for (const event of [
      { type: 'actor:pinned', by: 'player' },
      { type: 'actor:hurt', id: 'hall-brute', by: 'evoker' },
      { type: 'blocks:fell', by: 'player' },
    ])
      expect(heard).toContainEqual(expect.objectContaining(event));
    game.restart();
    expect(game.run.value.world.state.tick).toBe(0);
  });

  it.each(['?seed=7', '?autoplay=1', '?set=soldier.range=7'])('keeps Nine Courts for the link %s', async (link) => {
    const game = await gameAt('');
    game.records.enter('nine-courts', false, { health: 1, score: 0 }, true);
    await game.start({ search: link, hash: '' });
    expect(game.run.value.id).toBe('nine-courts');
  });
});

it('takes a new way to play as one mode', async () => {
  const times = new Map<number, number>();
  const timeTrial: RunMode = {
    tuning: { player: { speed: 9 } },
    rank: ({ seed, unranked, world: { state } }) => state.ending && !unranked && times.set(seed, state.tick),
    restart: ({ seed, world }) => (world.state.ending ? { seed: seed + 1 } : undefined),
    place: ({ seed }) => ({ search: `?trial=${seed}` }),
  };
  const game = await gameAt('');
  game.begin({ opened: sketched({ plan: ['P...C'] }), mode: timeTrial, seed: 1, tuning: timeTrial.tuning });
  for (const _ of [1, 2]) {
    while (game.phase.value === 'playing') {
      game.restart();
      game.tick({ ...AT_REST, ...EAST });
    }
    game.restart();
  }
  expect([[...times.keys()], await addressOf(game)]).toEqual([[1, 2], '?trial=3']);
  expect(Object.keys(game.records.all()).filter(game.records.isWon)).toEqual([]);
});

describe('the address to reload', () => {
  it('keeps a link for as long as its level is played, and then follows the player', async () => {
    const game = await gameAt(PASTURE);
    game.restart();
    expect(await addressOf(game)).toBe(PASTURE);
    await game.play('arena');
    expect(await addressOf(game)).toBe('?level=arena');
    await game.showTitle();
    expect(await addressOf(game)).toBe('');
    game.labPlace.value = { to: 'lessons', lesson: 'hate' };
    expect(await addressOf(game)).toBe('?lesson=hate');
  });

  it('holds the tuning and goals as they now are', async () => {
    const game = await gameAt(`?level=nine-courts&set=soldier.range=7&set=player.speed=3&utm=x`);
    game.run.value.retune({ soldier: { range: 9 } });
    game.run.value.setGoals('south', ['patrol']);
    const address = await addressOf(game);
    expect(address).toBe('?level=nine-courts&utm=x&set=player.speed=3&set=soldier.range=9&goals=south:patrol');
    expect((await gameAt(address)).run.value.tuning).toEqual(game.run.value.tuning);
  });

  it('leaves Easier to the player once they have chosen', async () => {
    const game = await gameAt(`${PASTURE}&easier=0`);
    game.settings.choose({ easier: true });
    expect(await addressOf(game)).toBe(PASTURE);
  });

  it('names the level that was started from the title', async () => {
    const game = await gameAt('?seed=7');
    expect(await addressOf(game)).toBe('?seed=7');
    game.restart();
    expect(await addressOf(game)).toBe('?seed=7&level=nine-courts');
  });

  it('carries a level that came from a file', async () => {
    const game = await gameAt(PASTURE);
    const source = JSON.stringify(levelFile({ plan: field(3, 3, { P: [1, 1] }) }));
    await game.playFile(new File([source], 'yard.json'));
    expect((await gameAt(await addressOf(game))).run.value.source).toBe(source);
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
