import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BadModel, checkGltf, refuseIfTooLarge } from '../../src/playground/check-gltf.ts';

const check = (bytes: Uint8Array | string) => checkGltf(new Uint8Array(Buffer.from(bytes)).buffer);
const ROOM = readFileSync('test/playground/meshopt.glb');

const TRIANGLE = {
  asset: { version: '2.0' },
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  accessors: [{ count: 3, type: 'VEC3' }],
};
const gltf = (changes: object) => JSON.stringify({ ...TRIANGLE, ...changes });

it('says which decoders a file needs, and how many of its pictures are outside it', () => {
  expect(check(readFileSync('assets/citadel.glb'))).toEqual({ decoders: [], outsideImages: 0 });
  expect(check(ROOM).decoders).toEqual(['meshopt']);
  expect(check(readFileSync('test/playground/draco-ktx2.glb')).decoders).toEqual(['draco', 'ktx2']);
  const images = [{ uri: 'wall.png' }, { uri: '//localhost/a.png' }, { uri: 'data:image/png;base64,' }, {}];
  expect(check(`\uFEFF${gltf({ images })}`).outsideImages).toBe(2);
});

const instanced = { mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1 } } } };
const meshopt = { EXT_meshopt_compression: { count: 1e9, byteStride: 16 } };

it.each([
  ['an empty file', '', 'not glTF 2'],
  ['an OBJ file', 'v 0 0 0\n', 'not glTF 2'],
  ['a level of blocks', readFileSync('assets/levels/arena.json'), 'not glTF 2'],
  ['glTF 1', gltf({ asset: { version: '1.0' } }), 'not glTF 2'],
  ['half a file', ROOM.subarray(0, 2000), 'cut short'],
  ['meshes in another file', gltf({ buffers: [{ uri: 'level.bin', byteLength: 36 }] }), 'as one .glb'],
  ['only a camera', gltf({ nodes: [{}] }), 'no meshes'],
  ['a node inside itself', gltf({ nodes: [{ mesh: 0, children: [0] }] }), 'damaged (nodes)'],
  ['a negative count', gltf({ accessors: [{ count: -1, type: 'VEC3' }] }), 'damaged (accessors.0.count)'],
  ['a huge mesh', gltf({ accessors: [{ count: 3e7, type: 'VEC3' }] }), '10,000,000 triangles'],
  [
    'too many instances',
    gltf({ nodes: [instanced], accessors: [...TRIANGLE.accessors, { count: 4e6, type: 'VEC3' }] }),
    'triangles',
  ],
  ['too many nodes', gltf({ nodes: Array(50_001).fill({}) }), '50,001 objects'],
  ['what unpacks to gigabytes', gltf({ bufferViews: [{ extensions: meshopt }] }), '1 GB'],
])('refuses %s', (_what, bytes, message) => {
  expect(() => check(bytes)).toThrow(message);
});

it('refuses a huge file by its size alone', () => {
  expect(() => refuseIfTooLarge(201 * 1024 * 1024)).toThrow('200 MB');
});

it('accepts a damaged file or says what is wrong with it, and never fails in another way', () => {
  const place = fc.oneof(fc.nat(24), fc.nat(ROOM.length - 1));
  const damage = fc.property(place, fc.nat(255), fc.oneof(fc.constant(ROOM.length), place), (at, byte, length) => {
    try {
      check(
        Uint8Array.from(ROOM)
          .fill(byte, at, at + 1)
          .subarray(0, length),
      );
    } catch (error) {
      expect(error).toBeInstanceOf(BadModel);
    }
  });
  fc.assert(damage, { seed: 1, numRuns: 500 });
});
