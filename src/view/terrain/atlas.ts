import { DataArrayTexture, DataTexture, FloatType, LinearFilter, LinearMipmapNearestFilter } from 'three';
import { RedFormat, RepeatWrapping } from 'three';
import atlasUrl from '../../../assets/textures/atlas.png';
import { download } from '../download.ts';
import { TILE_SIZE, TILES, VARIANTS } from './tiles.ts';

/** The same tiles twice over. */
export interface Atlas {
  /** A layer for each tile, so that no filter can bleed one into its neighbour. */
  smooth: DataArrayTexture;
  /** Tiles one under another, each texel's colour packed into one float: the cheapest fetch there is without a GPU. */
  packed: DataTexture;
}

/** Tiles are enlarged without smoothing and then drawn with it: texels stay square, and their edges don't crawl. */
const ENLARGED = TILE_SIZE * 4;
const LAYERS = TILES.length * VARIANTS;

/** Every tile at `size` texels a side, one under another. */
function stack(image: ImageBitmap, size: number): Uint8Array {
  const strip = Object.assign(document.createElement('canvas'), { width: size, height: size * LAYERS });
  const pen = strip.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser cannot draw on a canvas');
  pen.imageSmoothingEnabled = false;
  for (let layer = 0; layer < LAYERS; layer++) {
    const [x, y] = [(layer % VARIANTS) * TILE_SIZE, Math.floor(layer / VARIANTS) * TILE_SIZE];
    pen.drawImage(image, x, y, TILE_SIZE, TILE_SIZE, 0, layer * size, size, size);
  }
  return new Uint8Array(pen.getImageData(0, 0, strip.width, strip.height).data.buffer);
}

/** Red, green and blue are the first three bytes after the point. */
const pack = (bytes: Uint8Array): Float32Array =>
  Float32Array.from({ length: bytes.length / 4 }, (_, n) => {
    const [red = 0, green = 0, blue = 0] = bytes.subarray(n * 4);
    return ((red * 256 + green) * 256 + blue) / 256 ** 3;
  });

export async function loadAtlas(): Promise<Atlas> {
  const image = await download(atlasUrl, 'The atlas', async (file) => createImageBitmap(await file.blob()));
  const smooth = new DataArrayTexture(stack(image, ENLARGED), ENLARGED, ENLARGED, LAYERS);
  smooth.wrapS = smooth.wrapT = RepeatWrapping;
  smooth.magFilter = LinearFilter;
  smooth.minFilter = LinearMipmapNearestFilter;
  smooth.generateMipmaps = true;
  const packed = new DataTexture(pack(stack(image, TILE_SIZE)), TILE_SIZE, TILE_SIZE * LAYERS, RedFormat, FloatType);
  smooth.needsUpdate = packed.needsUpdate = true;
  return { smooth, packed };
}
