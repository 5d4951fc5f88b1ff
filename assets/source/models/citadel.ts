/** The playground's level: a walled court with a gallery, a ramp, stairs and a storehouse. No wall follows a grid. */
import { Color, MathUtils, Vector2, Vector3 } from 'three';
import type { Triple } from '../../../src/ai/spatial/vector.ts';
import { rollBetween, seedRandom } from '../../../src/sim/index.ts';
import { glowing, GOLD, INK, WOOD, type Part } from './model.ts';
import { around, ball, box, gem, lathe, placed, plate, type Shape } from './shapes.ts';

/** A place on the plan, as x and z. The camera looks from the south, +z. */
type Spot = [x: number, z: number];

const [STONE, PAVING, PATH, GRASS, LEAF] = ['#a9a0c4', '#7f86b4', '#c9b4a4', '#5f9a63', '#3f8560'];
const [ROOF, CLOTH, IRON, ROCK] = ['#b8485a', '#7a4fd0', '#4a4668', '#4f4a78'];
const GALLERY = 3.2;

const random = seedRandom(7);
const varied = (colour: string, by = 0.07): string =>
  `#${new Color(colour).multiplyScalar(rollBetween(random, 1 - 2 * by, 1 + 2 * by)).getHexString()}`;

/** Turns parts about the y axis, then moves them. */
const put = (parts: Part[], [x, z]: Spot, degrees = 0, y = 0): Part[] =>
  parts.map(([paint, ...shapes]) => [paint, ...shapes.map((shape) => placed(shape, [x, y, z], [0, degrees, 0]))]);

/** Lays what `make` builds along +x, from 0 to its length, between two spots. */
function between(from: Spot, to: Spot, make: (length: number) => Part[], y = 0): Part[] {
  const way = new Vector2(...to).sub(new Vector2(...from));
  return put(make(way.length()), from, -MathUtils.radToDeg(way.angle()), y);
}

/** The middles of about `length / size` equal pieces. */
function piecesOf(length: number, size: number): { x: number; width: number }[] {
  const count = Math.max(1, Math.round(length / size));
  return Array.from({ length: count }, (_, n) => ({ x: ((n + 0.5) * length) / count, width: length / count }));
}

function masonry(length: number, height: number, thickness: number): Part[] {
  return piecesOf(height, 0.75).flatMap(({ x: y, width: rise }, row) =>
    piecesOf(length, row % 2 ? 1.25 : 1.7).map(({ x, width }): Part => {
      const depth = thickness + rollBetween(random, 0, 0.08);
      return [varied(STONE), box([x, y, 0], [width, rise, depth])];
    }),
  );
}

const wall = (from: Spot, to: Spot, height: number, y = 0): Part[] =>
  between(from, to, (length) => masonry(length, height, 0.45), y);

const battlement = (from: Spot, to: Spot, height: number): Part[] =>
  between(from, to, (length) => [
    ...masonry(length, height, 0.7),
    ...piecesOf(length, 1.6).map(({ x }): Part => [varied(STONE), box([x, height + 0.25, 0], [0.85, 0.5, 0.7])]),
  ]);

const hedge = (from: Spot, to: Spot, height: number): Part[] =>
  between(from, to, (length) =>
    piecesOf(length, 0.9).flatMap(({ x, width }): Part[] => [
      [varied(LEAF), box([x, height * 0.42, 0], [width, height * 0.84, 0.8])],
      [varied(LEAF), ball([x, height - 0.3, 0], [1.15, 0.7, 1])],
    ]),
  );

const railing = (from: Spot, to: Spot, y: number): Part[] =>
  between(
    from,
    to,
    (length) => [
      [WOOD, box([length / 2, 0.9, 0], [length, 0.1, 0.16])],
      [varied(WOOD), ...piecesOf(length, 0.8).map(({ x }) => box([x, 0.43, 0], [0.1, 0.86, 0.1]))],
    ],
    y,
  );

const tower = (at: Spot, height: number): Part[] =>
  put(
    [
      ...piecesOf(height, 0.9).map(({ x: y, width }): Part => {
        const ring = lathe(10, [1.5, y - width / 2], [1.5, y + width / 2]);
        return [varied(STONE), placed(ring, [0, 0, 0], [0, y * 20, 0])];
      }),
      [STONE, lathe(10, [1.5, height - 0.3], [1.85, height], [1.85, height + 0.3])],
      [ROOF, lathe(10, [2.1, height + 0.3], [1, height + 1.5], [0, height + 3.6])],
      [GOLD, gem([0, height + 3.7, 0], [0.25, 0.5, 0.25])],
      [glowing('#ffd45c'), around(5, box([0, height - 1.1, 1.45], [0.25, 0.7, 0.14]))],
    ],
    at,
  );

const pier = (at: Spot, height: number): Part[] =>
  put([[varied(STONE), lathe(6, [0.75, 0], [0.7, height], [0.85, height + 0.15], [0, height + 0.9])]], at);

const pillar = (at: Spot): Part[] =>
  put([[varied(STONE), lathe(8, [0.45, 0], [0.3, 0.3], [0.28, GALLERY - 0.7], [0.5, GALLERY - 0.3])]], at);

const tree = (at: Spot, colour: string): Part[] =>
  put(
    [
      [WOOD, lathe(6, [0.35, 0], [0.2, 0.5], [0.16, 2.6])],
      [varied(colour), ball([0, 3.3, 0], [2.4, 1.7, 2.4])],
      [varied(colour), ball([0.7, 2.9, 0.5], [1.5, 1.1, 1.5]), ball([-0.4, 4, -0.3], [1.4, 1.1, 1.4])],
    ],
    at,
    at[0] * 40,
  );

const crate = (at: Spot, degrees: number, y = 0): Part[] =>
  put(
    [
      [varied('#b9834e'), box([0, 0.6, 0], [1.12, 1.16, 1.12])],
      [
        varied(WOOD),
        around(4, box([0.54, 0.6, 0.54], [0.14, 1.2, 0.14])),
        around(4, box([0, 1.14, 0.54], [1, 0.12, 0.14])),
      ],
    ],
    at,
    degrees,
    y,
  );

const barrel = (at: Spot, y = 0): Part[] =>
  put(
    [
      [varied(WOOD), lathe(8, [0.36, 0], [0.47, 0.55], [0.36, 1.1])],
      [IRON, lathe(8, [0.43, 0.22], [0.45, 0.3]), lathe(8, [0.45, 0.8], [0.43, 0.88])],
    ],
    at,
    0,
    y,
  );

const banner = (at: Spot, y: number): Part[] =>
  put(
    [
      [CLOTH, plate(0.05, [0, -1.1], [0.45, -0.75], [0.45, 0.7], [-0.45, 0.7], [-0.45, -0.75])],
      [GOLD, gem([0, 0, 0.03], [0.3, 0.6, 0.06]), box([0, 0.72, 0], [1.1, 0.08, 0.1])],
    ],
    at,
    0,
    y,
  );

/** Clockwise from the north-west. The walls toward the camera are low. */
const OUTLINE: Spot[] = [
  [-14, -14],
  [12, -14],
  [19, -5],
  [17, 9],
  [6, 15],
  [-9, 14],
  [-18, 4],
];
const HEIGHTS = [5.2, 3.6, 2.2, 1.2, 1.2, 1.5, 3.6];
const SIDES = OUTLINE.map((from, n) => ({ from, to: OUTLINE[(n + 1) % OUTLINE.length]!, height: HEIGHTS[n]! }));

const LANTERNS: Triple[] = [
  [-4.6, 0, 3.6],
  [3.6, 0, -3.4],
  [5.2, 0, 10.6],
  [-12.8, 0, 7.6],
  [15.4, 0, -3],
  [-3, GALLERY, -13],
  [7, GALLERY, -13],
];

const lantern = ([x, y, z]: Triple): Part[] =>
  put(
    [
      [IRON, lathe(6, [0.2, 0], [0.06, 0.2], [0.05, 2]), lathe(4, [0.36, 2.45], [0, 2.75])],
      [glowing('#ffd45c'), lathe(4, [0.17, 2], [0.27, 2.45])],
    ],
    [x, z],
    20,
    y,
  );

/** How far a spot is inside the outline. */
const depthOf = ([x, z]: Spot): number =>
  Math.min(
    ...SIDES.map(({ from, to }) =>
      new Vector2(...to)
        .sub(new Vector2(...from))
        .normalize()
        .cross(new Vector2(x - from[0], z - from[1])),
    ),
  );

const slab = (top: number, thickness: number, outline: Spot[]): Shape =>
  placed(plate(thickness, ...outline), [0, top - thickness / 2, 0], [90, 0, 0]);

/** Rings of flagstones round the fountain, with lawns in the south-west. */
function flagstones(): Part[] {
  return Array.from({ length: 15 }, (_, ring) => 2.9 + ring * 1.25).flatMap((radius, ring) =>
    piecesOf(2 * Math.PI, 1.45 / radius).flatMap(({ x: middle, width }): Part[] => {
      const spot = (angle: number, out: number): Spot => [Math.cos(angle + ring) * out, Math.sin(angle + ring) * out];
      const [x, z] = spot(middle, radius);
      const isLawn = ring > 3 && x < -2.5 && z > 0.5;
      const [half, gap] = isLawn ? [width / 2, 0.625] : [width / 2 - 0.04 / radius, 0.585];
      const corners = [
        spot(middle - half, radius - gap),
        spot(middle - half, radius + gap),
        spot(middle + half, radius + gap),
        spot(middle + half, radius - gap),
      ];
      if (depthOf([x, z]) < 0) return [];
      const colour = isLawn ? varied(GRASS, 0.04) : varied(ring === 2 || ring === 3 ? PATH : PAVING);
      return [[colour, slab(0, 0.04, corners.map(keptInside))]];
    }),
  );
}

/** Draws a corner that sticks out back under the wall. */
function keptInside([x, z]: Spot): Spot {
  const share = 1 + Math.min(0, depthOf([x, z])) / 14;
  return [x * share, z * share];
}

const planks = (length: number, width: number, rise: number): Part[] => {
  const slope = MathUtils.radToDeg(Math.atan2(rise, length));
  return piecesOf(length, 0.6).map(({ x, width: each }) => [
    varied('#b9834e'),
    box([x, (x / length) * rise - 0.1, 0], [each * Math.hypot(1, rise / length), 0.2, width], [0, 0, slope]),
  ]);
};

const ramp = (length: number): Part[] => [
  ...planks(length, 2.6, GALLERY),
  [varied(STONE), plate(2.4, [0.6, 0], [length, 0], [length, GALLERY - 0.2])],
];

const stairs = (length: number): Part[] =>
  piecesOf(length, length / 16).map(({ x, width }, n) => {
    const height = ((n + 1) * GALLERY) / 16;
    return [varied(STONE), box([x, height / 2, 0], [width, height, 2.4])];
  });

/** The storehouse is built round its own middle, with its doorway to the west. */
const inStorehouse = (parts: Part[]): Part[] => put(parts, [11.4, 4.6], 22);

const storehouse: Part[] = [
  ...wall([-3, -3], [3, -3], 3),
  ...wall([3, -3.2], [3, 3.2], 3),
  ...wall([3, 3], [-3, 3], 3),
  ...wall([-3, -3.2], [-3, -0.8], 3),
  ...wall([-3, 0.8], [-3, 3.2], 3),
  ...wall([-3, -0.8], [-3, 0.8], 0.7, 2.3),
  ...put(
    [[varied(STONE), ...[-3, 3].map((z) => placed(plate(0.45, [-3.2, 0], [3.2, 0], [0, 1.9]), [0, 3, z]))]],
    [0, 0],
    90,
  ),
  ...piecesOf(3.8, 0.65).flatMap(({ x: out }) =>
    piecesOf(7.2, 1.2).flatMap(({ x, width }) =>
      [-1, 1].map((side): Part => [
        varied(ROOF),
        box([x - 3.6, 5.1 - out * 0.6, side * out], [width, 0.12, 0.85], [side * 25, 0, 0]),
      ]),
    ),
  ),
  [glowing('#ffd45c'), box([-1.2, 1.8, 3.26], [0.5, 0.8, 0.06]), box([1.2, 1.8, 3.26], [0.5, 0.8, 0.06])],
  [INK, ...[-1.2, 1.2].map((x) => box([x, 1.8, 3.3], [0.06, 0.8, 0.04]))],
  ...crate([1.9, -1.9], 5),
  ...barrel([2.1, 2.1]),
  ...barrel([1.1, 2.2]),
];

const door: Part[] = [
  ...piecesOf(1.6, 0.4).map(({ x, width }): Part => [varied('#c98a45'), box([-3, 1.15, x - 0.8], [0.14, 2.3, width])]),
  [IRON, box([-3, 0.55, 0], [0.2, 0.14, 1.6]), box([-3, 1.75, 0], [0.2, 0.14, 1.6])],
  [GOLD, gem([-3.12, 1.15, 0.45], [0.16, 0.2, 0.2])],
];

/** Stone near a lantern is painted warmer, which needs no light in the scene. */
function inLanternLight([paint, ...shapes]: Part): Part {
  if (typeof paint !== 'string' || paint === IRON) return [paint, ...shapes];
  const points = shapes.flatMap((shape) => shape.points);
  const middle = points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
  const metres = Math.min(...LANTERNS.map(([x, y, z]) => middle.distanceTo({ x, y: y + 1, z })));
  return [
    `#${new Color(paint).lerp(new Color('#ffc078'), 0.6 * Math.max(0, 1 - metres / 4.5) ** 1.5).getHexString()}`,
    ...shapes,
  ];
}

const THINGS: Record<string, Part[]> = {
  ground: [
    ['#4d5080', slab(-0.03, 0.5, OUTLINE)],
    ...flagstones(),
    ...[1, 0.88, 0.66, 0.35].map((share, n): Part => [
      varied(ROCK),
      slab(
        -0.5 - n * 2.2,
        2.2,
        OUTLINE.map(([x, z]) => [x * share, z * share]),
      ),
    ]),
  ],
  walls: [
    ...SIDES.flatMap(({ from, to, height }) => battlement(from, to, height)),
    ...OUTLINE.flatMap((at, n) => (at[1] < 5 ? tower(at, n < 2 ? 7 : 5) : pier(at, 2.2))),
    ...[-9, -5, 2, 9].flatMap((x) => banner([x, -13.55], 4.4)),
    ...wall([2.6, 7.4], [-0.4, 11], 2.2),
    ...wall([-7.4, -3.6], [-5.2, -5.8], 2.2),
  ],
  gallery: [
    ...between([-13.4, -11.3], [12.4, -11.3], (length) => planks(length, 4.8, 0), GALLERY),
    [WOOD, box([-0.5, GALLERY - 0.35, -9.1], [25.8, 0.3, 0.4])],
    ...[-7.5, -3.5, 0.5, 4.5].flatMap((x) => pillar([x, -9.3])),
    ...railing([-9.2, -9], [7.2, -9], GALLERY),
    ...railing([10.2, -9], [12.3, -9], GALLERY),
    ...railing([12.3, -9], [12.3, -12.6], GALLERY),
  ],
  ramp: between([-12.6, -0.6], [-10.7, -9.1], ramp),
  stairs: between([10.4, -2.6], [8.6, -9.2], stairs),
  fountain: [
    [PATH, lathe(12, [2.3, 0], [2.2, 0.5])],
    [
      STONE,
      around(12, box([0, 0.45, 2.1], [1.22, 0.9, 0.35])),
      lathe(8, [0.7, 0.5], [0.35, 1], [0.3, 1.7], [1, 2.1], [1, 2.25]),
    ],
    ['#4cc3e8', lathe(12, [2, 0.5], [2, 0.7]), lathe(8, [0.85, 2.2], [0.85, 2.28])],
    [glowing('#6cf0ff'), gem([0, 3.05, 0], [0.55, 1.3, 0.55])],
  ],
  garden: [
    ...hedge([-9.6, 3.4], [-7, 7.4], 2),
    ...hedge([-6.2, 9.6], [-3.4, 10.8], 1.2),
    ...hedge([-15, 3.6], [-12.4, 3.2], 1.2),
    ...tree([-10.4, 10], '#f09ab8'),
    ...tree([15.6, -6.4], '#e8a04c'),
    ...tree([-14.6, -3.6], '#f09ab8'),
  ],
  stores: [
    ...crate([-1.6, -12.6], 8),
    ...crate([-0.2, -12.4], -12),
    ...crate([5.6, -5.8], 30),
    ...crate([5.7, -5.8], 12, 1.2),
    ...crate([4.3, -6.4], -10),
    ...crate([9.4, 11], 28),
    ...crate([2.4, -12.7], 10, GALLERY),
    ...barrel([10.6, 10.4]),
    ...barrel([-6, -12.8]),
    ...barrel([-7, -12.9], GALLERY),
  ],
  lanterns: LANTERNS.flatMap(lantern),
  storehouse: inStorehouse(storehouse),
  door: inStorehouse(door),
};

export const CITADEL = Object.fromEntries(
  Object.entries(THINGS).map(([name, parts]) => [name, parts.map(inLanternLight)]),
);
