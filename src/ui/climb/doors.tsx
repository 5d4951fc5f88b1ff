/** The choice between two castles: what lies behind each door, and the boon that comes with it. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { openCustom } from '../../app/levels/open-level.ts';
import { BOONS, rankOf, type BoonName } from '../../climb/boons.ts';
import { POINTS, sourceOf } from '../../climb/climb.ts';
import { doorsOf } from '../../climb/doors.ts';
import type { Castle } from '../../climb/saved.ts';
import { levelTexts } from '../../i18n/level-texts.ts';
import { device } from '../../input/input-state.ts';
import { isSpokenFor } from '../../input/keyboard.ts';
import { topMenu } from '../../input/menu-focus.ts';
import { CASTLE_TEXTS } from '../dialog-texts.ts';
import { Icon } from '../icons.tsx';
import { CastlePicture } from './castle-picture.tsx';
import { BOON_ICONS, boonEffect, boonName, THEME_ICONS } from './figures.tsx';
import type { WithClimb } from './panel.tsx';
import { CLIMB_TEXTS as WORDS } from './texts.ts';
import './doors.css';

export function Doors({ mode, session, climb, isDialog }: WithClimb): JSX.Element {
  const doors = useMemo(() => doorsOf(climb), [climb]);
  const offers = doors.flatMap(({ boons }) => boons);
  const take = (name: BoonName): void => void session.choose(mode, name);
  // A door may lie where Dash was, so a thumb first marks it, and then takes it with another button.
  const [marked, mark] = useState<BoonName>();

  useLayoutEffect(() => {
    function chooseByNumber(event: KeyboardEvent): void {
      const name = offers[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
      if (name && !event.repeat && !isSpokenFor(event) && topMenu()?.closest('.boon-choice')) take(name);
    }
    addEventListener('keydown', chooseByNumber);
    return () => removeEventListener('keydown', chooseByNumber);
  });

  function offer(name: BoonName, { theme }: Castle, behind?: JSX.Element): JSX.Element {
    const rank = rankOf(name, climb.boons) + 1;
    const isOfUse = theme === 'tower' || BOONS[name].themes.some((each) => each === theme);
    return (
      <button
        key={name}
        class={behind && `door ${theme}`}
        data-first={name === offers[0] || undefined}
        aria-pressed={marked && name === marked}
        onClick={() => (device.value === 'touch' ? mark : take)(name)}
      >
        {behind}
        <span class="boon">
          <Icon of={BOON_ICONS[name]} />
          <span>
            <b>{boonName(name, rank)}</b>
            {boonEffect(name, rank)}
            {!isOfUse && <small>{WORDS.laterUse}</small>}
          </span>
          {device.value === 'keys' && <kbd>{offers.indexOf(name) + 1}</kbd>}
        </span>
      </button>
    );
  }

  return (
    <>
      {/* Straight after play nothing has the focus, or a late jump would take it unread. */}
      <h3 tabIndex={-1} data-first={!isDialog || undefined}>
        {marked ? (
          <button class="main" onClick={() => take(marked)}>
            {WORDS.take(WORDS.boons[marked][0])}
          </button>
        ) : doors.length > 1 ? (
          WORDS.chooseDoor
        ) : (
          WORDS.chooseBoon
        )}
      </h3>
      <div class={doors.length > 1 ? 'offers' : 'offers one-door'}>
        {doors.flatMap(({ castle, boons }) => {
          const behind = <Behind castle={castle} />;
          if (doors.length > 1) return boons.map((name) => offer(name, castle, behind));
          return [
            <div key="door" class={`door ${castle.theme}`}>
              {behind}
            </div>,
            <div key="boons" class="boons">
              {boons.map((name) => offer(name, castle))}
            </div>,
          ];
        })}
      </div>
    </>
  );
}

function Behind({ castle }: { castle: Castle }): JSX.Element {
  const { theme, twist } = castle;
  const level = useMemo(() => openCustom(sourceOf(castle), theme).level, [castle, theme]);
  return (
    <>
      <span class="arch">
        <CastlePicture level={level} />
      </span>
      <span class="behind">
        <strong>{levelTexts(level).name}</strong>
        <small>
          {theme === 'tower' ? (
            WORDS.aboutTower
          ) : (
            <>
              <Icon of={THEME_ICONS[theme]} /> <b>{CASTLE_TEXTS.themes[theme]}</b>{' '}
              <span class="about">· {CASTLE_TEXTS.about[theme]}</span>
            </>
          )}
        </small>
        {twist && <span class="twist">{WORDS.twist(WORDS.twists[twist], POINTS.twist)}</span>}
      </span>
    </>
  );
}
