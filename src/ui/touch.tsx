/** A stick under the left thumb and buttons under the right. Loaded when the screen is first touched. */
import type { JSX, TargetedPointerEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { dragTo, type Drag } from '../input/aim.ts';
import type { Action } from '../input/bindings.ts';
import { applyDeadZone, type InputState } from '../input/input-state.ts';
import { usesAction } from '../input/used-actions.ts';
import type { GameApp } from '../app/game.ts';
import type { HeroAction, World } from '../sim/index.ts';
import { idleActions, type HudValues } from './scoreboard.ts';
import { Icon } from './icons.tsx';
import { TEXTS } from './texts.ts';
import './touch.css';

/** In pixels, since it must fit a thumb at any text size. */
const STICK_RADIUS = 48;

/** In milliseconds. */
const LONGEST_TAP = 300;

/** A tap on the picture jumps, if it is over within this many milliseconds and pixels. */
const JUMP_TAP = { time: 250, slip: 10 };

const TURN = 'M3 4v7h7L7.5 8.5A6 6 0 1 1 6.5 16l-2.5 1.7A9 9 0 1 0 5.4 6.4z';

interface TouchProps {
  game: GameApp;
  world: World;
  input: InputState;
  values: HudValues;
}

export function TouchControls({ game, world, input, values }: TouchProps): JSX.Element {
  const idle = idleActions(values);
  const uses = (action: HeroAction): boolean => usesAction(world, action);
  return (
    <div class="touch" onContextMenu={(event) => event.preventDefault()}>
      <Stick input={input} />
      <div class="touch-buttons">
        {(['turnLeft', 'turnRight'] as const).map((action) => (
          <ActionButton key={action} input={input} action={action}>
            <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={TEXTS[action]}>
              <path d={TURN} />
            </svg>
          </ActionButton>
        ))}
        {(['bolt', 'cast', 'dash'] as const).filter(uses).map((action) => (
          <ActionButton key={action} input={input} action={action} isIdle={idle[action]}>
            <>
              <Icon of={action} /> {TEXTS.keys[action]}
              {action === 'cast' && (
                <b class="count" style={{ '--next': values.nextCharge }}>
                  {values.charges}
                </b>
              )}
            </>
          </ActionButton>
        ))}
        {uses('sneak') && <SneakButton input={input} isToggle={game.settings.chosen.value.sneak === 'toggle'} />}
        {uses('throw') && <ThrowButton input={input} isIdle={idle.throw} />}
      </div>
    </div>
  );
}

interface StickState {
  pointer: number;
  /** The stick's centre, and the thumb's offset from it. */
  x: number;
  y: number;
  across: number;
  down: number;
}

/** A floating joystick. It appears under the thumb, and follows a thumb that leaves its edge, so turning round is quick. A tap of any finger jumps. */
function Stick({ input }: { input: InputState }): JSX.Element {
  const [stick, setStick] = useState<StickState>();
  useEffect(() => () => input.tilt(0, 0), [input]);

  const touches = useRef(new Map<number, PointerEvent>());

  function take(event: TargetedPointerEvent<HTMLElement>): void {
    const { pointerId, clientX, clientY } = event;
    touches.current.set(pointerId, event);
    setStick((held) => held ?? { pointer: pointerId, x: clientX, y: clientY, across: 0, down: 0 });
  }

  function move({ pointerId, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void {
    if (stick?.pointer !== pointerId) return;
    const share = Math.min(1, STICK_RADIUS / Math.hypot(clientX - stick.x, clientY - stick.y));
    const [across, down] = [(clientX - stick.x) * share, (clientY - stick.y) * share];
    setStick({ pointer: pointerId, x: clientX - across, y: clientY - down, across, down });
    input.tilt(...applyDeadZone(across / STICK_RADIUS, -down / STICK_RADIUS));
  }

  function drop({ pointerId, type, timeStamp, x, y }: TargetedPointerEvent<HTMLElement>): void {
    const down = touches.current.get(pointerId);
    touches.current.delete(pointerId);
    const isTap =
      down && timeStamp - down.timeStamp < JUMP_TAP.time && Math.hypot(x - down.x, y - down.y) < JUMP_TAP.slip;
    if (isTap && type === 'pointerup') {
      input.press('touch-jump', 'jump');
      input.release('touch-jump');
    }
    if (stick?.pointer !== pointerId) return;
    setStick(undefined);
    input.tilt(0, 0);
  }

  return (
    <div class="stick-field" onPointerDown={take} onPointerMove={move} onPointerUp={drop} onPointerCancel={drop}>
      <span class={stick ? 'stick held' : 'stick'} style={stick && { left: `${stick.x}px`, top: `${stick.y}px` }}>
        <span style={stick && { translate: `${stick.across}px ${stick.down}px` }}>
          <Icon of="move" />
        </span>
      </span>
    </div>
  );
}

interface ActionButtonProps {
  input: InputState;
  action: Action;
  isIdle?: boolean;
  children: JSX.Element;
}

/** Pressed from when the thumb lands until it lifts. */
function ActionButton({ input, action, isIdle, children }: ActionButtonProps): JSX.Element {
  const button = `touch-${action}`;
  const release = (): void => input.release(button);
  // A menu can remove the button while it is held, and then no `pointerup` comes.
  useEffect(() => () => input.release(button), [input, button]);
  return (
    <button
      class={isIdle ? `${action} idle` : action}
      tabIndex={-1}
      onPointerDown={() => input.press(button, action)}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {children}
    </button>
  );
}

/** One thumb can't hold this and Throw, so a tap switches it on or off whatever the setting. */
function SneakButton({ input, isToggle }: { input: InputState; isToggle: boolean }): JSX.Element {
  const pressedAt = useRef(0);
  function lift({ timeStamp }: PointerEvent): void {
    if (!isToggle) input.isSneakOn.value = !input.isSneakOn.value && timeStamp - pressedAt.current < LONGEST_TAP;
  }
  return (
    <span
      class={input.isSneakOn.value ? 'on' : ''}
      onPointerDown={({ timeStamp }) => (pressedAt.current = timeStamp)}
      onPointerUp={lift}
    >
      <ActionButton input={input} action="sneak">
        <>
          <Icon of="sneak" /> {TEXTS.keys.sneak}
        </>
      </ActionButton>
    </span>
  );
}

/** Besides the stick, a drag from the button aims, so that one thumb is enough. */
function ThrowButton({ input, isIdle }: { input: InputState; isIdle: boolean }): JSX.Element {
  const start = useRef({ x: 0, y: 0 });
  const [drag, setDrag] = useState<Drag>();
  useEffect(() => () => input.cancelAim(), [input]);
  function move({ x, y }: PointerEvent): void {
    const next = dragTo(x - start.current.x, y - start.current.y, drag);
    if (next && next !== 'cancel') input.dragAim(...next);
    setDrag(next);
  }
  function end(isCancelled: boolean): void {
    if (isCancelled) input.cancelAim();
    setDrag(undefined);
  }
  return (
    <span
      onPointerDown={({ x, y }) => (start.current = { x, y })}
      onPointerMove={move}
      onPointerUp={() => end(drag === 'cancel')}
      onPointerCancel={() => end(true)}
    >
      <ActionButton input={input} action="throw" isIdle={isIdle}>
        <>
          <Icon of={drag ? 'close' : 'throw'} /> {drag ? TEXTS.cancelThrow : TEXTS.keys.throw}
        </>
      </ActionButton>
    </span>
  );
}
