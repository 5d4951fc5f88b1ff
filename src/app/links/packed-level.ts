/** A level file as a link carries it: gzipped, then in URL-safe base64. gzip's checksum catches a damaged link. */
import { BadInput, MAX_BYTES, refuse } from '../../sim/index.ts';
import { decodeText } from '../levels/file-text.ts';
import { TEXTS } from '../texts.ts';

/** In characters. Firefox opens no address much longer, and Chromium none twice as long. */
const MAX_PACKED_LENGTH = 1_000_000;

/** In bytes. Unzipping makes data at most 1,000 times larger, so one chunk passes the size limit by at most 1 MB. */
const CHUNK = 1024;

export async function packLevel(source: string): Promise<string> {
  const zipped = new Blob([source]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return packed.length > MAX_PACKED_LENGTH ? refuse('', TEXTS.tooLargeToLink) : packed;
}

/** Throws `BadInput`. */
export async function unpackLevel(packed: string): Promise<string> {
  if (packed.length > MAX_PACKED_LENGTH) refuse('', TEXTS.linkTooLong(MAX_PACKED_LENGTH));
  try {
    const base64 = packed.replaceAll('-', '+').replaceAll('_', '/');
    return decodeText(await unzip(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))));
  } catch (error) {
    if (error instanceof BadInput) throw error;
    return refuse('', TEXTS.linkDamaged);
  }
}

/** Counts the bytes as they come out, since the size that a gzip file states may be false. */
async function unzip(zipped: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  let fed = 0;
  const reader = new ReadableStream<BufferSource>({
    pull: (chunks) => (fed < zipped.length ? chunks.enqueue(zipped.subarray(fed, (fed += CHUNK))) : chunks.close()),
  })
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();

  const pieces: BlobPart[] = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MAX_BYTES) {
      await reader.cancel();
      refuse('', TEXTS.linkedLevelTooLarge);
    }
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
