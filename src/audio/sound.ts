/** Connects effects and music to the game. This is downloaded only after the player has pressed something. */
import { computed } from '@preact/signals';
import type { GameApp } from '../app/game.ts';
import { isDemo } from '../app/app-state.ts';
import type { Bus, World } from '../sim/index.ts';
import type { Vec2 } from '../ai/index.ts';
import { EFFECTS } from './effects.ts';
import { createMixer } from './mixer.ts';
import { createMusic, INSTRUMENTS, threatIn } from './music.ts';
import { listenForCues } from './cues.ts';
import { createVoices } from './voices.ts';

/** Once a frame. `forward` is the way that is up in the picture. */
export type Sound = (world: World, forward: Vec2) => void;

export function connectSound(context: AudioContext, game: GameApp, bus: Bus): Sound {
  const mixer = createMixer(context);
  const takeCues = listenForCues(bus);
  const voice = createVoices(mixer);
  const music = createMusic(mixer);
  /** One is synthesised each frame, because doing all at once would stall the game. */
  const unprepared = [...Object.values(INSTRUMENTS), ...Object.values(EFFECTS)];

  const effectsVolume = computed(() => game.settings.chosen.value.effects);
  const musicVolume = computed(() => {
    const phase = game.phase.value;
    // The music is silent while the win or loss tune plays.
    const share = phase === 'over' ? (game.slowMotionTicks.value > 0 ? 0 : 0.5) : phase === 'paused' ? 0.8 : 1;
    return game.settings.chosen.value.music * share;
  });
  effectsVolume.subscribe((volume) => mixer.setVolume('effects', volume));
  musicVolume.subscribe((volume) => mixer.setVolume('music', volume));

  // Menu presses click. This also lets the player hear the effects' volume while setting it.
  let isClicked = false;
  const onPress = ({ target }: Event): void => {
    isClicked ||= target instanceof Element && !!target.closest('.screen :is(button, input)');
  };
  addEventListener('click', onPress, { capture: true });
  addEventListener('input', onPress, { capture: true });

  return (world, forward) => {
    const heard = takeCues(world);
    const cues = isDemo(game.phase.value) ? [] : heard;
    if (isClicked) cues.push({ effect: 'click' });
    isClicked = false;
    // Sounds scheduled on a suspended context would all play at once when it resumes.
    if (context.state !== 'running') return;

    const spec = unprepared.shift();
    if (spec) mixer.prepare(spec);
    if (effectsVolume.value > 0) voice(cues, { at: world.player.at, forward }, context.currentTime);
    const isInPlay = game.phase.value === 'playing' && game.timeScale() > 0;
    if (musicVolume.value > 0) music(isInPlay ? threatIn(world) : 0, context.currentTime);
  };
}
