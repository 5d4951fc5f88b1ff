/** The DOM over the canvas: which screen shows in which phase. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { render, type FunctionComponent, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { languageFor, setLanguage } from '../i18n/language.ts';
import type { Controls } from '../input/controls.ts';
import { device } from '../input/input-state.ts';
import type { GameApp } from '../app/game.ts';
import type { Run } from '../app/run/run.ts';
import type { Bus, World } from '../sim/index.ts';
import { keepClear, type Picture } from './keep-clear.ts';
import { watchHints, type Hints } from './hints.ts';
import { Hud } from './hud.tsx';
import { Confirm, NoGraphics, Pause, Title, ErrorScreen } from './menus.tsx';
import { watchNewKeys, type NewKeys } from './new-keys.ts';
import { clickWithAnyFinger } from './page.ts';
import { Loading } from './parts.tsx';
import { Result } from './result.tsx';
import { hudValuesOf, idleActions, watchScoreboard, type HudValues, type Scoreboard } from './scoreboard.ts';

/** A component that is downloaded when it is first shown, and is empty until then. Showing it again retries. */
function onDemand<Props extends { game: GameApp }>(
  download: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const arrived = signal<FunctionComponent<Props>>();
  return (props) => {
    useLayoutEffect(
      () => void download().then((component) => (arrived.value = component), props.game.fail),
      [props.game],
    );
    const Component = arrived.value;
    return Component ? <Component {...props} /> : null;
  };
}

const LevelMenu = onDemand(async () => (await import('./level-menu.tsx')).LevelMenu);
const Ending = onDemand(async () => (await import('./level-menu.tsx')).Ending);
const SettingsDialog = onDemand(async () => (await import('./settings/settings.tsx')).SettingsDialog);
const ShareDialog = onDemand(async () => (await import('./share.tsx')).Share);
const ClimbScreen = onDemand(async () => (await import('./climb/climb.tsx')).ClimbScreen);
const TouchControls = onDemand(async () => (await import('./touch.tsx')).TouchControls);

/** Returns what to call once a frame. */
export function mountInterface(
  root: Element,
  game: GameApp,
  bus: Bus,
  controls: Controls,
  picture: Picture,
): (world: World) => void {
  const values = signal<HudValues>();
  const hints = watchHints(game, bus);
  const newKeys = watchNewKeys(controls.input);
  controls.input.onPress((press) => press === 'skip' && hints.skip());
  clickWithAnyFinger();
  render(<Interface {...{ game, controls, values, hints, newKeys }} board={watchScoreboard(bus)} />, root);
  return (world) => {
    const latest = game.run.value && hudValuesOf(game.run.value, values.value);
    if (latest && JSON.stringify(latest) !== JSON.stringify(values.value)) values.value = latest;
    hints.refresh(world);
    if (latest && game.phase.value === 'playing' && !game.auto.value) newKeys.refresh(world, idleActions(latest));
    keepClear(root, picture, () => [world.player, hints.subjectIn(world) ?? world.player].map(({ at }) => at));
  };
}

export function showNoGraphics(root: Element): void {
  render(<NoGraphics />, root);
  void Promise.allSettled([setLanguage(languageFor('auto'))]);
}

interface InterfaceProps {
  game: GameApp;
  controls: Controls;
  board: ReadonlySignal<Scoreboard>;
  values: ReadonlySignal<HudValues | undefined>;
  hints: Hints;
  newKeys: NewKeys;
}

function Interface(props: InterfaceProps): JSX.Element {
  const { game } = props;
  const run = game.run.value;
  const [phase, dialog] = [game.phase.value, game.dialog.value];
  if (game.failure.value) {
    const hasScreenBehind = run || phase === 'lab';
    return (
      <ErrorScreen
        error={game.failure.value}
        dismiss={hasScreenBehind ? () => (game.failure.value = null) : undefined}
      />
    );
  }
  if (phase === 'lab') return <></>;
  if (!run || phase === 'loading') return <Loading progress={game.progress} />;
  return (
    <>
      {phase === 'title' && <Title game={game} run={run} />}
      {(phase === 'playing' || phase === 'paused' || phase === 'over') && <InRun {...props} run={run} />}
      {dialog === 'levels' && <LevelMenu game={game} />}
      {dialog === 'ending' && <Ending game={game} />}
      {dialog === 'settings' && <SettingsDialog game={game} />}
      {(dialog === 'climb' || dialog === 'daily') && <ClimbScreen game={game} mode={dialog} isDialog />}
      {dialog === 'share' && <ShareDialog game={game} run={run} />}
      {game.question.value && <Confirm game={game} {...game.question.value} />}
    </>
  );
}

function InRun(props: InterfaceProps & { run: Run }): JSX.Element {
  const { game, controls, board, run } = props;
  const values = props.values.value ?? hudValuesOf(run);
  const phase = game.phase.value;
  const [over, series] = [game.gameOver.value, run.mode.series];
  const isByTouch = device.value === 'touch' && phase === 'playing' && !game.playback.paused.value;
  return (
    <>
      {isByTouch && <TouchControls game={game} world={run.world} input={controls.input} values={values} />}
      <Hud {...props} board={board.value} values={values} />
      {phase === 'paused' && <Pause game={game} run={run} isRestarting={controls.isRestarting.value} />}
      {phase === 'over' &&
        over &&
        (series ? <ClimbScreen game={game} mode={series.screen} /> : <Result game={game} run={run} over={over} />)}
    </>
  );
}
