/** The settings screen. Loaded when it is first asked for. Every choice takes effect, and is stored, at once. */
import type { ComponentChildren, JSX } from 'preact';
import type { GameApp } from '../../app/game.ts';
import { LANGUAGE_NAMES } from '../../i18n/language.ts';
import {
  GAME_SPEEDS,
  MOTIONS,
  SNEAK_MODES,
  TEXT_SIZES,
  type SettingValues,
  type Settings,
} from '../../app/storage/settings.ts';
import { LANGUAGES } from '../../sim/index.ts';
import { BRIGHTNESS, QUALITIES } from '../../view/settings.ts';
import { chooseLanguage } from '../page.ts';
import { EasierSwitch, TitledScreen } from '../parts.tsx';
import { TEXTS as GAME_TEXTS } from '../texts.ts';
import { Rebinding } from './rebinding.tsx';
import { SaveFile } from './save-file.tsx';
import { TEXTS } from './texts.ts';
import './settings.css';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function SettingsDialog({ game }: { game: GameApp }): JSX.Element {
  const { settings } = game;
  const { easier, speed, hints } = settings.chosen.value;
  const isEasierLater = game.phase.value === 'paused' && easier && !game.run.value?.easier;
  return (
    <TitledScreen name="settings" label={GAME_TEXTS.settings} back={game.closeDialog}>
      <div class="groups">
        <Group title={TEXTS.game}>
          <OneOf
            settings={settings}
            choice="language"
            choose={(each) => chooseLanguage(game, each)}
            options={['auto', ...LANGUAGES]}
            nameOf={(each) => (each === 'auto' ? TEXTS.auto : LANGUAGE_NAMES[each])}
          />
          <OneOf settings={settings} choice="speed" options={GAME_SPEEDS} nameOf={percent} />
          <label class="switch">
            <input type="checkbox" checked={hints} onChange={() => settings.choose({ hints: !hints })} />
            {TEXTS.hints}
          </label>
          <EasierSwitch game={game} />
          <p class="note" role="status">
            {speed < 1 && TEXTS.slowerCounts} {isEasierLater && TEXTS.easierLater}
          </p>
        </Group>
        <Group title={TEXTS.picture}>
          <OneOf settings={settings} choice="textSize" options={TEXT_SIZES} nameOf={percent} />
          <OneOf settings={settings} choice="quality" options={QUALITIES} nameOf={(each) => TEXTS.qualities[each]} />
          <OneOf settings={settings} choice="motion" options={MOTIONS} nameOf={(each) => TEXTS.motions[each]} />
          <Slider settings={settings} choice="brightness" {...BRIGHTNESS} />
        </Group>
        <div class="group">
          <Group title={TEXTS.sound}>
            <Slider settings={settings} choice="effects" least={0} most={1} />
            <Slider settings={settings} choice="music" least={0} most={1} />
          </Group>
          <Group title={TEXTS.data}>
            <SaveFile game={game} />
          </Group>
        </div>
        <Group title={TEXTS.keys}>
          <OneOf settings={settings} choice="sneak" options={SNEAK_MODES} nameOf={(each) => TEXTS.sneakModes[each]} />
          <Rebinding game={game} />
        </Group>
      </div>
    </TitledScreen>
  );
}

const Group = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <div class="group">
    <h3>{title}</h3>
    {children}
  </div>
);

interface OneOfProps<Choice extends keyof SettingValues> {
  settings: Settings;
  choice: Choice;
  options: readonly SettingValues[Choice][];
  nameOf: (option: SettingValues[Choice]) => string;
  choose?: (option: SettingValues[Choice]) => void;
}

/** Buttons rather than a list that drops down, which a gamepad could not open. */
function OneOf<Choice extends keyof SettingValues & keyof typeof TEXTS>(props: OneOfProps<Choice>): JSX.Element {
  const { settings, choice, options, nameOf, choose = (option) => settings.choose({ [choice]: option }) } = props;
  return (
    <div class="setting" role="group" aria-label={TEXTS[choice]}>
      <span>{TEXTS[choice]}</span>
      <span class="one-of">
        {options.map((option, index) => (
          <button key={index} aria-pressed={option === settings.chosen.value[choice]} onClick={() => choose(option)}>
            {nameOf(option)}
          </button>
        ))}
      </span>
    </div>
  );
}

interface SliderProps {
  settings: Settings;
  choice: 'brightness' | 'effects' | 'music';
  least: number;
  most: number;
}

function Slider({ settings, choice, least, most }: SliderProps): JSX.Element {
  const value = settings.chosen.value[choice];
  return (
    <label class="setting">
      <span>{TEXTS[choice]}</span>
      <span class="slider">
        <input
          type="range"
          min={least}
          max={most}
          step={0.1}
          value={value}
          aria-valuetext={percent(value)}
          onInput={(event) => settings.choose({ [choice]: event.currentTarget.valueAsNumber })}
        />
        <span aria-hidden="true">{percent(value)}</span>
      </span>
    </label>
  );
}
