import { blockAt, type Grid, type Prop } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { cellOf, COMPASS, fromTriple, type Triple } from '../../ai/low-level.ts';
import type { Lamp } from '../terrain/light.ts';
import type { LevelMesh } from '../terrain/mesher.ts';
import { dimmed, mixed, rgb, WHITE, type Palette, type Rgb } from '../terrain/palette.ts';
import { addBox, addHalo, type Box, type Paint } from '../terrain/quads.ts';
import { SHAPES, type Part, type PropMaterial } from './prop-shapes.ts';

/** A prop in world coordinates. */
export interface PlacedProp {
  owner: Vec3;
  boxes: { box: Box; paint: Paint }[];
  lamp?: Lamp & { halo: number };
}

const RED_CLOTH = rgb('#c8404a');

/** `colour` is for painted parts and cloth, and `fire` for parts that shine. */
function paintMaterial(material: PropMaterial, colour: Rgb, fire: Rgb): Omit<Paint, 'owner'> {
  switch (material) {
    case 'iron':
      return { tile: 'plain', colour: [0.34, 0.33, 0.38] };
    case 'gold':
      return { tile: 'plain', colour: [1.35, 0.92, 0.3] };
    case 'marble':
      return { tile: 'plain', colour: [0.84, 0.8, 0.76] };
    case 'wood':
      return { tile: 'bark', colour: [1.2, 1.2, 1.2] };
    case 'leaves':
      return { tile: 'shingles', colour: [0.36, 0.68, 0.44] };
    case 'stalk':
      return { tile: 'plain', colour: [0.4, 0.65, 0.3] };
    case 'water':
      return { tile: 'water', colour: [0.6, 0.78, 0.95], isEmissive: true, motion: 'flow' };
    case 'cloth':
      return { tile: 'banner', colour: dimmed(colour, 1.3), fitted: true };
    case 'roof':
      return { tile: 'shingles', colour: dimmed(colour, 1.25) };
    case 'paint':
      return { tile: 'plain', colour: dimmed(colour, 1.25) };
    case 'pane':
      return { tile: 'window', colour: mixed(fire, WHITE, 0.3), isEmissive: true, fitted: true };
    case 'gleam':
      return { tile: 'plain', colour: fire, isEmissive: true };
    case 'flame':
      return { tile: 'plain', colour: dimmed(fire, 1.25), isEmissive: true, motion: 'flicker' };
    case 'ember':
      return { tile: 'plain', colour: dimmed(mixed(fire, WHITE, 0.45), 1.3), isEmissive: true, motion: 'flicker' };
  }
}

export function placeProp(grid: Grid, palette: Palette, prop: Prop): PlacedProp {
  const shape = SHAPES[prop.kind];
  const support = fromTriple(prop.at);
  const front = COMPASS[prop.facing ?? 'south'];
  const size = shape.hangs ? 1 : (prop.size ?? 1);
  const origin = shape.hangs
    ? { x: support.x + 0.5 + front.x / 2, y: support.y, z: support.z + 0.5 + front.z / 2 }
    : { x: support.x + size / 2, y: support.y + (blockAt(grid, ...prop.at).top || 1), z: support.z + size / 2 };
  const owner = shape.hangs ? support : cellOf(origin);
  const scale = size / 16;
  const toWorld = (x: number, y: number, z: number): Triple => [
    origin.x + (x * front.z + z * front.x) * scale,
    origin.y + y * scale,
    origin.z + (z * front.z - x * front.x) * scale,
  ];
  const chosen = prop.colour ? rgb(prop.colour) : undefined;
  const colour = chosen ?? palette.tintAt(support) ?? RED_CLOTH;
  const fire = chosen ?? palette.lamp;

  const placePart = ([material, x, y, z, width, height, depth, taper]: Part): PlacedProp['boxes'][number] => {
    const [a, b] = [toWorld(x - width / 2, y, z - depth / 2), toWorld(x + width / 2, y + height, z + depth / 2)];
    const from: Triple = [Math.min(a[0], b[0]), a[1], Math.min(a[2], b[2])];
    const to: Triple = [Math.max(a[0], b[0]), b[1], Math.max(a[2], b[2])];
    const flutter = material === 'cloth' && !shape.hangs ? 'sway' : 'still';
    return { box: { from, to, taper }, paint: { owner, motion: flutter, ...paintMaterial(material, colour, fire) } };
  };
  if (palette.isDark) {
    const boxes = shape.parts.filter(([material]) => material !== 'flame' && material !== 'ember').map(placePart);
    for (const { paint } of boxes) paint.isEmissive = false;
    return { owner, boxes };
  }
  const boxes = shape.parts.map(placePart);
  if (!shape.lamp) return { owner, boxes };
  const [x, y, z, reach, halo] = shape.lamp;
  const growth = Math.sqrt(size);
  return {
    owner,
    boxes,
    lamp: { at: fromTriple(toWorld(x, y, z)), colour: fire, reach: reach * growth, halo: halo * growth, support },
  };
}

export function addProp({ solid, halos }: LevelMesh, { owner, boxes, lamp }: PlacedProp): void {
  for (const { box, paint } of boxes) addBox(solid, box, paint);
  if (!lamp?.halo) return;
  addHalo(halos, [lamp.at.x, lamp.at.y, lamp.at.z], lamp.halo, {
    tile: 'plain',
    colour: dimmed(lamp.colour, 0.65),
    owner,
  });
}
