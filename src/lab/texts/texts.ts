import { translated } from '../../i18n/language.ts';
import { BLOCKS, PROP_KINDS, type Level } from '../../sim/index.ts';
import { kindName } from '../../i18n/kinds.ts';
import type { Tool } from '../editor/tools.ts';
import { CHINESE } from './texts.zh.ts';

const BLOCK_NAMES = Object.values(BLOCKS).map(({ name }) => name);
/** In English, a block or a prop is called what a level file calls it. */
const named = <Name extends string>(names: readonly Name[], textOf: (name: Name) => string): Record<Name, string> =>
  Object.fromEntries(names.map((name) => [name, textOf(name)])) as Record<Name, string>;

const ENGLISH = {
  title: 'Editor',
  play: 'Play',
  edit: 'Edit',
  undo: 'Undo',
  redo: 'Redo',
  leave: 'Leave',
  tabs: { selection: 'Selection', level: 'Level', file: 'File' },

  tools: {
    title: 'Tools',
    names: {
      select: 'Select',
      build: 'Build',
      dig: 'Dig',
      paint: 'Paint',
      place: 'Place',
      zone: 'Zone',
      route: 'Route',
    } satisfies Record<Tool, string>,
    help: {
      select: 'Click something to change it, or drag it. Select a zone by its edge, and a prop by its block.',
      build: 'Click for a column, or drag a box. Start beyond the edge to add ground.',
      dig: 'Click a block, or drag a box.',
      paint: 'Click or drag to change the blocks that are there.',
      place: 'Click the floor. Drag to move it.',
      zone: 'Drag over the floor. Enemies inside a zone stay in it.',
      route:
        'Click a guard or a soldier, then each place that it walks to. A new point follows the selected one. Drag a point to move it.',
    } satisfies Record<Tool, string>,
    height: 'Height',
    depth: 'Depth',
    fewerLayers: 'One layer fewer',
    moreLayers: 'One layer more',
    cracked:
      'Fangs that cross it break it, and all the cracked stone that is joined to it falls. An outline shows what falls together.',
    traits: (isSolid: boolean, isOpaque: boolean, isSturdy: boolean): string =>
      isSolid
        ? `${isOpaque ? 'Blocks sight' : 'Doesn’t block sight'}. ${isSturdy ? 'Fangs can stand on it' : 'Fangs can’t stand on it'}.`
        : 'Slows anyone who walks in it.',
  },

  view: {
    title: 'View',
    slice: 'Slice',
    allLayers: 'all layers',
    upToLayer: (y: number) => `up to y = ${y}`,
    turnLeft: 'Turn the camera left',
    turnRight: 'Turn the camera right',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    help: '{move} or a right-drag moves the view. Without a mouse, the arrows point and [Enter] clicks; hold it to drag.',
    touchHelp: 'Two fingers move the view and zoom.',
  },

  gizmos: {
    spawn: (stage: number, count: number) => `stage ${stage} · ${count} ${count === 1 ? 'monster' : 'monsters'}`,
    point: (rank: number, wait: number) => (wait > 0 ? `${rank} · waits ${wait} s` : `${rank}`),
  },

  problems: {
    title: 'Problems',
    unreachable: 'The player can’t walk to this crystal',
    unreachableExit: 'The player can’t walk to this exit',
    fixFirst: 'Fix this before playing:',
    more: (count: number) => `and ${count} more`,
  },

  entities: { crystal: 'crystal', lamp: 'lamp', exit: 'exit', spawn: 'spawn', zone: 'zone' },
  selection: {
    nothing: 'Nothing is selected',
    remove: 'Delete',
    none: 'none',
    point: (rank: number) => `point ${rank}`,
    asItCame: 'the way it came',
  },
  fields: {
    at: 'at',
    id: 'id',
    zone: 'zone',
    facing: 'facing',
    name: 'name',
    from: 'from',
    to: 'to',
    stage: 'stage',
    goal: 'goal',
    mode: 'mode',
    wait: 'wait',
    dark: 'dark',
    unseen: 'par.unseen',
    griefing: 'griefing',
    fileName: 'File name',
  },
  facings: { north: 'north', south: 'south', east: 'east', west: 'west' },
  modes: {
    dungeon: 'dungeon: auto-fight clears it',
    field: 'field: auto-fight stays near its spot',
    arena: 'arena: monsters know where you are',
  } satisfies Record<Level['mode'], string>,

  level: {
    dark: 'Only lamps and lanterns give light.',
    unseen: 'A medal for a win without a chase.',
    griefing: 'Evokers may turn sheep red.',
    size: (width: number, depth: number, height: number) => `${width} × ${depth} cells, ${height} layers.`,
    winning:
      'It is won when every crystal is taken and every spawn’s monsters are dead. If it has an exit, the player must then reach that.',
  },

  file: {
    untitled: 'My level',
    save: 'Save file',
    open: 'Open file…',
    fromCastle: 'Start from a random castle…',
    startOver: 'Empty floor',
    link: 'Link to this level',
    copyLink: 'Copy link',
    noLink: 'A link needs a level without mistakes.',
    isKept: 'This browser keeps your draft after every edit.',
    isLessonRoom: 'This is the lesson’s own room. Your draft is untouched.',
  },

  draft: {
    replace: 'Replace your draft?',
    wouldReplace: (mine: string, other: string) =>
      `The editor keeps one draft. “${other}” would take the place of “${mine}”.`,
    wouldReplaceVersion: (name: string) =>
      `Your draft is a different version of “${name}”. The editor keeps one draft, so yours would be replaced.`,
    keep: 'Keep my draft',
    saveFirst: 'Save it as a file',
    doReplace: 'Replace it',
    noRoom: 'This browser can’t keep the draft. Save it as a file before you close the page.',
    conflict: 'Another tab has stored a different draft. This one isn’t kept until you choose.',
    unreadable: (why: string) =>
      `Your stored draft is safe, but it needs a mod or a newer version. Until you choose, edits here aren’t kept. ${why}`,
    replaceStored: 'Replace it with this one',
    tryStored: 'Try to open it again',
    keepMine: 'Keep this one',
    takeTheirs: 'Open the other',
  },

  tuning: {
    title: 'Keep your tuning?',
    question: 'You changed these while playing. They are not in the level yet.',
    write: 'Write into the level',
    discard: 'Discard',
  },

  lessons: {
    title: 'Lessons',
    tagline: 'One room and a few experiments each. You can’t lose.',
    bots: 'Write a bot',
    playground: 'Guards in your own 3D level',
    back: 'Back',
    step: (step: number, steps: number) => `Step ${step} of ${steps}`,
    finished: 'Finished',
    skip: 'Skip',
    skipped: (count: number) => `${count} ${count === 1 ? 'step' : 'steps'} skipped`,
    next: 'Next lesson',
    needs: {
      editor: 'Open the editor',
      play: 'Start playing',
      xray: 'Open X-ray',
      restart: 'Start the room again',
      resume: 'Unpause',
      auto: 'Turn on auto-fight',
    },
  },

  props: named(PROP_KINDS, (kind) => kind),
  blocks: named(BLOCK_NAMES, (name) => name[0]!.toUpperCase() + name.slice(1).replace('-', ' ')),
};

export type Texts = typeof ENGLISH;

export const TEXTS = translated(ENGLISH, { zh: CHINESE });

export const entityName = (kind: string): string =>
  Object.hasOwn(ENGLISH.entities, kind) ? TEXTS.entities[kind as keyof Texts['entities']] : kindName(kind);
