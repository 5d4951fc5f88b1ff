import { translated } from '../i18n/language.ts';
import { ZH } from './texts.zh.ts';

const count = (number: number): string => number.toLocaleString('en');

const GIVEAWAYS: Record<string, string | undefined> = {
  sight: 'A guard saw you.',
  bump: 'You bumped into a guard.',
  search: 'They searched, and found you.',
  alert: 'The alarm brought them.',
  shout: 'A guard came to another’s shout.',
  step: 'A guard heard you run.',
  clap: 'A guard heard you clap.',
};

export const EN = {
  title: 'Guards in your own level',
  picture: 'The level, with the hero and the guards',
  about: 'Drop a .glb file here. It never leaves your browser.',
  open: 'Open a .glb…',
  citadel: 'Our level',
  download: 'Download our level',
  tools: {
    walk: 'Walk',
    guard: 'New guard',
    route: 'Route',
    start: 'Hero’s start',
    door: 'Door',
    ignore: 'Leave out',
  },
  toolbar: 'What a click does',
  help: {
    walk: 'Walk with WASD or the arrows, or click the floor. Drag to look around.',
    guard: 'Click the floor to post a guard. E posts one where the hero stands.',
    route: 'Click the floor to add to the yellow route, or click another guard’s post to choose it.',
    start: 'Click the floor where the hero should start.',
    door: 'Click a mesh to make it a door, or to make it a wall again.',
    ignore: 'Click a mesh that is no part of the level, such as the sky or a ceiling.',
  },
  sneak: 'Sneak',
  clap: 'Clap',
  useDoor: 'Open or shut',
  alarm: 'Alarm',
  restart: 'Restart',
  undo: 'Undo',
  removeGuard: 'Remove this guard',
  unit: 'The file’s unit',
  units: { metres: 'metres', centimetres: 'centimetres', millimetres: 'millimetres', inches: 'inches', feet: 'feet' },
  heightShown: 'Cut away the top',
  xray: 'X-ray',
  getCode: 'Get the code',
  howToRun: (file: string) =>
    `In a Vite project that has three and Fangfall’s package, put ${file} in the folder “public”, and this in main.js.`,
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'The code is selected. Copy it with Ctrl+C.',
  close: 'Close',
  building: 'Preparing the level…',
  dropHere: 'Drop it to open it',

  caught: (cause: string) => `Caught! ${GIVEAWAYS[cause] ?? ''}`,
  notFloor: 'Nobody can stand there.',
  noWay: 'The guard can’t walk there from its post.',
  notDoor: 'That is too large or too flat to be a door. A door must be a mesh of its own.',
  tooManyGuards: (limit: number) => `This page takes at most ${limit} guards.`,
  guardsOffFloor: (guards: number) => `Guards left out, since a point of the route has no floor now: ${guards}.`,
  leftOut: (images: number) => `Textures left out, since they are not inside the file: ${images}.`,

  noWebGl: 'This page needs WebGL 2. Turn on hardware acceleration, or try another browser.',
  noDownload: 'A part of this page did not arrive. Check your connection, and reload.',
  cannotOpen: (file: string, cause: string) => `${file} can’t be opened. ${cause}`,
  unreadable: 'It can’t be read. If it is a folder, choose the .glb file in it.',
  notGltf: 'It is not glTF 2. Export your level as “glTF Binary (.glb)”.',
  cutShort: 'It is cut short. Export or download it again.',
  damaged: (place: string) => `It is damaged (${place}). Export it again.`,
  needsOtherFiles: 'Its meshes are in another file, which this page does not fetch. Export it as one .glb file.',
  decodingStalled: 'It was not decoded within a minute. Export it without compression.',
  noMeshes: 'It has no meshes.',
  tooLarge: (megabytes: number) => `It is larger than the limit of ${megabytes} MB. Export it without its textures.`,
  tooLargeUnpacked: 'Unpacked, it would take more than the limit of 1 GB.',
  tooManyNodes: (nodes: number, limit: number) => `It has ${count(nodes)} objects, and the limit is ${count(limit)}.`,
  tooManyTriangles: (triangles: number, limit: number) =>
    `It has ${count(triangles)} triangles, and the limit is ${count(limit)}. Export a part, or its collision meshes.`,
  unfit: {
    'no-meshes': 'Nothing is left to walk on. Animated characters don’t count.',
    'no-floor': 'No floor was found that a person could stand on. Check the file’s unit, and that y is up.',
    'off-the-floor': 'A guard is not on the floor.',
    'too-small': 'This model is under 3 m wide, too small to walk in. Check the file’s unit.',
    'too-large': 'This level is too large. Choose the file’s unit below, or click any distant ground to leave it out.',
    'too-detailed': 'This level has too much detail in one place. Leave some out, or export its collision meshes.',
    skybox: 'This level seems to have a sky around it. Click the sky to leave it out.',
  },
  cannotBuild: (cause: string) => `Guards can’t use this level. ${cause}`,
};

export const TEXTS = translated(EN, { zh: ZH });
