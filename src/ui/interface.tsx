/** The DOM over the canvas: which screen shows in which phase. */
import type { ReadonlySignal } from '@preact/signals';
import { render, type JSX } from 'preact';
import type { Game } from '../play/game.ts';
import type { Bus } from '../sim/events.ts';
import type { World } from '../sim/world.ts';
import { createGauges, readGauges, type Gauges } from './gauges.ts';
import { watchHints, type Hints } from './hints.ts';
import { Hud } from './hud.tsx';
import { LevelMenu } from './level-menu.tsx';
import { NoGraphics, Pause, Title, Trouble } from './menus.tsx';
import { Result } from './result.tsx';
import { watchScoreboard, type Scoreboard } from './scoreboard.ts';
import { TEXTS } from './texts.ts';

/** Returns what to call once a frame. */
export function mountInterface(root: Element, game: Game, bus: Bus): (world: World) => void {
  const gauges = createGauges();
  const hints = watchHints(game, bus);
  render(<Interface game={game} board={watchScoreboard(bus)} gauges={gauges} hints={hints} />, root);
  return (world) => {
    readGauges(gauges, world);
    hints.refresh(world);
  };
}

export const showNoGraphics = (root: Element): void => render(<NoGraphics />, root);

interface InterfaceProps {
  game: Game;
  board: ReadonlySignal<Scoreboard>;
  gauges: Gauges;
  hints: Hints;
}

function Interface({ game, board, gauges, hints }: InterfaceProps): JSX.Element {
  const run = game.run.value;
  const phase = game.phase.value;
  if (game.trouble.value) {
    return <Trouble error={game.trouble.value} dismiss={run ? () => (game.trouble.value = null) : undefined} />;
  }
  if (!run || phase === 'loading')
    return (
      <label class="loading">
        {TEXTS.loading}
        <progress value={game.progress} />
      </label>
    );
  if (phase === 'title') return <Title game={game} run={run} />;
  if (phase === 'levels') return <LevelMenu game={game} />;

  const { over } = board.value;
  return (
    <>
      <Hud run={run} board={board.value} gauges={gauges} hint={hints.text.value} auto={game.auto.value && !over} />
      {phase === 'paused' && <Pause game={game} run={run} />}
      {phase === 'over' && over && <Result game={game} run={run} over={over} />}
    </>
  );
}
