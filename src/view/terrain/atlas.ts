import { DataArrayTexture, ImageLoader, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping } from 'three';
import atlasUrl from '../../../assets/textures/atlas.png';
import { TILE_SIZE, TILES, VARIANTS } from './tiles.ts';

/** Tiles are enlarged without smoothing and then drawn with it: texels stay square, and their edges don't crawl. */
const SIZE = TILE_SIZE * 4;
const LAYERS = TILES.length * VARIANTS;

/** Each tile becomes a layer of its own, so no filter can bleed one into its neighbour. */
export async function loadAtlas(): Promise<DataArrayTexture> {
  const image = await new ImageLoader().loadAsync(atlasUrl).catch((cause: unknown) => {
    throw new Error(`Could not load ${atlasUrl}`, { cause });
  });
  const strip = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE * LAYERS });
  const pen = strip.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw on a canvas');
  pen.imageSmoothingEnabled = false;
  for (let layer = 0; layer < LAYERS; layer++) {
    const [x, y] = [(layer % VARIANTS) * TILE_SIZE, Math.floor(layer / VARIANTS) * TILE_SIZE];
    pen.drawImage(image, x, y, TILE_SIZE, TILE_SIZE, 0, layer * SIZE, SIZE, SIZE);
  }
  const texels = new Uint8Array(pen.getImageData(0, 0, strip.width, strip.height).data.buffer);
  const atlas = new DataArrayTexture(texels, SIZE, SIZE, LAYERS);
  atlas.wrapS = atlas.wrapT = RepeatWrapping;
  atlas.magFilter = LinearFilter;
  atlas.minFilter = LinearMipmapNearestFilter;
  atlas.generateMipmaps = true;
  atlas.needsUpdate = true;
  return atlas;
}
