/** A small isometric picture of a level, with its crystals and enemies. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AIR, blockAt, type BlockName, type Level } from '../../sim/index.ts';

const SIZE = { width: 480, height: 300 };

type Colour = readonly [hue: number, saturation: number, lightness: number];

const STONE: Colour = [235, 14, 62];
const WOOD: Colour = [28, 42, 48];
const COLOURS: Partial<Record<BlockName, Colour>> = {
  water: [205, 70, 42],
  grass: [115, 36, 44],
  leaves: [130, 42, 36],
  'mossy-stone': [130, 14, 54],
  brick: [10, 38, 52],
  carpet: [350, 55, 44],
  sand: [42, 42, 66],
  hay: [46, 65, 58],
  paving: [35, 10, 56],
  wood: WOOD,
  trunk: WOOD,
  crate: WOOD,
  dirt: WOOD,
  fence: WOOD,
  bookshelf: WOOD,
  lantern: [44, 100, 68],
  'cracked-stone': [40, 85, 58],
};

function draw(pen: CanvasRenderingContext2D, { grid, items, actors, spawns, dark }: Level): void {
  const { width, height, depth } = grid;
  const half = Math.min(SIZE.width / (width + depth), SIZE.height / ((width + depth) / 2 + height));
  const pixelOf = (x: number, y: number, z: number): [number, number] => [
    SIZE.width / 2 + (x - z - (width - depth) / 2) * half,
    SIZE.height / 2 + ((x + z - (width + depth) / 2) / 2 - y + height / 2) * half,
  ];
  const blockIn = (x: number, y: number, z: number): ReturnType<typeof blockAt> => blockAt(grid, x, y, z);

  function face(colour: string, ...corners: [number, number, number][]): void {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.beginPath();
    for (const corner of corners) pen.lineTo(...pixelOf(...corner));
    pen.fill();
    pen.stroke();
  }

  function drawBlock(x: number, y: number, z: number): void {
    const block = blockIn(x, y, z);
    if (block === AIR) return;
    const [hue, saturation, lightness] = COLOURS[block.name] ?? STONE;
    const light = lightness * (dark ? 0.62 : 0.85) * (0.85 + (0.45 * y) / height);
    const shade = (share: number): string => `hsl(${hue} ${saturation}% ${light * share}%)`;
    const [east, top, south] = [x + 1, y + Math.min(1, block.top || 0.9), z + 1];
    const isOpen = (...cell: [number, number, number]): boolean =>
      blockIn(...cell).top < 1 && blockIn(...cell) !== block;
    if (isOpen(east, y, z)) face(shade(0.5), [east, y, z], [east, top, z], [east, top, south], [east, y, south]);
    if (isOpen(x, y, south)) face(shade(0.7), [x, y, south], [x, top, south], [east, top, south], [east, y, south]);
    if (isOpen(x, y + 1, z)) face(shade(1), [x, top, z], [east, top, z], [east, top, south], [x, top, south]);
  }

  pen.lineWidth = 0.6;
  pen.clearRect(0, 0, SIZE.width, SIZE.height);
  for (let y = 0; y < height; y++) for (let z = 0; z < depth; z++) for (let x = 0; x < width; x++) drawBlock(x, y, z);

  const crystals = items.filter(({ kind }) => kind === 'crystal');
  for (const [colour, marked] of [
    ['#ff5a4f', [...actors, ...spawns]],
    ['#7df3ff', crystals],
  ] as const) {
    pen.fillStyle = pen.shadowColor = colour;
    pen.shadowBlur = 8;
    for (const { at } of marked) {
      pen.beginPath();
      pen.arc(...pixelOf(at.x, at.y + 1, at.z), 4, 0, 2 * Math.PI);
      pen.fill();
    }
  }
  pen.shadowBlur = 0;
}

export function CastlePicture({ level }: { level: Level }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) draw(pen, level);
  }, [level]);
  return <canvas ref={canvas} aria-hidden="true" {...SIZE} />;
}
