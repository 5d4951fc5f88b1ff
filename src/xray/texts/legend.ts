import { kindName } from '../../i18n/kinds.ts';
import { translated } from '../../i18n/language.ts';
import type { OverlayName } from '../../inspector/overlays.ts';
import { TEXTS as SHARED_TEXTS, type Texts } from '../../inspector/texts/texts.ts';
import type { StyleName } from '../styles.ts';
import { KIND_OVERLAYS, type COMMON_OVERLAYS } from '../overlays/registry.ts';
import { CHINESE_LEGEND, CHINESE_TITLES } from './legend.zh.ts';

export type Titles = Record<Exclude<keyof typeof COMMON_OVERLAYS, OverlayName>, string>;
export type Legend = Record<Exclude<StyleName, keyof Texts['legend']>, string>;

const ENGLISH_TITLES: Titles = {
  light: 'Light',
  sensors: 'Sensors',
  fangs: 'Fangs and pins',
  falls: 'Cracked stone',
  hate: 'Hate',
  autoFight: 'Auto-fight',
  drawings: 'Its own drawing',
  paths: 'Paths',
  physics: 'Physics',
};

const ENGLISH_LEGEND: Legend = {
  cell: 'The cell pointed at',

  zone: 'Its zone',
  lastSeen: 'Last seen, and timer',

  ray: 'Ray, and its cells',
  ground: 'Block that holds a fang',
  gap: 'No fang',
  ringRange: 'Rings inside, line outside',
  vexBox: 'Vexes that it counts',

  willBite: 'A fang is about to bite',
  lingers: 'It still bites all but heroes',
  pin: 'Pinned, until the ring opens',
  aim: 'Where the hero would cast',

  cracked: 'Blocks that fall together',
  wouldFall: 'Its cast would break this',
  falling: 'Broken, and about to fall',
  fallen: 'Where blocks have fallen',

  seen: 'A cell that it sees',
  onRay: 'Seen, on one of 8 rays',
  inField: 'Seen, between rays',
  blindSpot: 'Blind spot of rays',
  step: 'A possible step',
  chosenStep: 'The chosen step',

  mostHate: 'Its target',
  hate: 'Others, by their hate',

  radius: 'It fights within this',
  anchor: 'Anchor, in field mode',
  dodge: 'Its dodge',
  chosen: 'What it is going for',
  skipped: 'Skipped for now',

  lightEdge: 'The edge of the light',
  lampOut: 'A lamp that is out',

  drawn: 'Lines and texts of a bot or a mod',
  drawnCell: 'Cells that it has marked',
  flow: 'Flow field: the way to the target',
  opened: 'Searched cells, from low cost to high',

  wall: 'Wall box beside a body',
  velocity: 'Velocity',
};

const TITLES = translated<Partial<Record<string, string>>>(ENGLISH_TITLES, { zh: CHINESE_TITLES });

const LEGEND = translated<Partial<Record<string, string>>>(ENGLISH_LEGEND, { zh: CHINESE_LEGEND });

/** A kind's own overlay has the kind's name. */
export const overlayTitle = (name: string): string =>
  Object.hasOwn(KIND_OVERLAYS, name)
    ? kindName(name).replace(/^./, (first) => first.toUpperCase())
    : (TITLES[name] ?? SHARED_TEXTS.titles[name as OverlayName]);

export const legendOf = (style: StyleName): string =>
  LEGEND[style] ?? SHARED_TEXTS.legend[style as keyof Texts['legend']];
