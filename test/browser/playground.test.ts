import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openSite } from './visit.ts';

let site, page, complaints;
const asked: string[] = [];
beforeAll(async () => {
  site = await openSite({ draws: false });
  const prepare = async (own) => own.context().on('request', (request) => asked.push(request.url()));
  ({ page, complaints } = await site.visit('playground', { prepare }));
  await page.waitForFunction(() => playground.world.value);
});
afterAll(() => site.close());

/** Runs the page's own loop without waiting for frames, and gives every goal that a guard had. */
const play = (seconds: number) =>
  page.evaluate((frames) => {
    const [goals, { render }] = [new Set(), stage];
    stage.render = () => {};
    for (let frame = 0; frame < frames; frame++) {
      playground.update(0.1, stage.directionOf(0, 0));
      for (const { goal } of playground.guards().all) goals.add(goal);
    }
    stage.render = render;
    return [...goals];
  }, seconds * 10);

async function clickOn(point: number[]) {
  const [x, y] = await page.evaluate((at) => {
    stage.render();
    const seen = stage.camera.position.clone().fromArray(at).project(stage.camera);
    return [((1 + seen.x) * innerWidth) / 2, ((1 - seen.y) * innerHeight) / 2];
  }, point);
  await page.mouse.click(x, y);
}

async function open(name: string, buffer: Buffer) {
  await page.setInputFiles('input[type=file]', { name, mimeType: '', buffer });
  await page.waitForFunction(() => playground.progress.value === undefined);
}

const message = () => page.locator('footer [role=status]').innerText();
const layout = () => page.evaluate(() => playground.layout.value);

it('has guards that leave a new visitor alone, and hunt one down after an alarm', async () => {
  expect(await play(90)).toEqual(['patrol']);
  expect(await page.evaluate(() => playground.guards().all.length)).toBe(4);
  await page.keyboard.press('KeyX');
  await page.getByText('Goals, most urgent first').waitFor();
  await page.keyboard.press('KeyX');
  await page.keyboard.down('KeyA');
  await page.waitForFunction(() => playground.hero.position.x < 1.9);
  await page.keyboard.up('KeyA');
  await page.getByRole('button', { name: 'Alarm' }).click();
  expect(await play(8)).toContain('chase');
  expect(await message()).toContain('Caught!');
});

it('opens a compressed file, takes a guard and a route by clicks, and gives their code', async () => {
  await open('room.glb', readFileSync('test/playground/draco-ktx2.glb'));
  expect(await page.evaluate(() => stage.scene.getObjectByName('Floor').material.map.image.width)).toBe(16);
  for (const x of [-3, 3, 0]) await clickOn([x, 0, 0]);
  await page.keyboard.press('Control+z');
  await page.getByRole('button', { name: 'Get the code' }).click();
  const code = await page.getByLabel('main.js').inputValue();
  expect(code).toContain('route: [at(-3, 0, 0), at(3, 0, 0)]');
  expect(code).toContain('doors = [level.getObjectByName("Door001")]');
  await page.keyboard.press('Escape');

  const made = await layout();
  await open('<b>notes.glb', Buffer.from('Not a level'));
  expect([await message(), await layout()]).toEqual([expect.stringContaining('<b>notes.glb can’t be opened'), made]);
  await open('other.glb', readFileSync('test/playground/meshopt.glb'));
  expect(await page.evaluate(() => [!!playground.world.value, playground.layout.value.routes])).toEqual([true, []]);
  await open('room.glb', readFileSync('test/playground/draco-ktx2.glb'));
  expect([await layout(), complaints]).toEqual([made, []]);
});

it('asks for nothing that a file names, and speaks Chinese', async () => {
  const floor = Buffer.from(new Float32Array([-9, 0, -9, -9, 0, 9, 9, 0, 9]).buffer);
  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, emissiveTexture: { index: 1 } }],
    textures: [{ source: 0 }, { source: 1 }],
    images: [{ uri: 'outside.png' }, { uri: `${site.address}outside.png` }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-9, 0, -9], max: [9, 0, 9] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: `data:;base64,${floor.toString('base64')}` }],
  };
  await open('floor.gltf', Buffer.from(JSON.stringify(gltf)));
  await page.getByRole('button', { name: '中文' }).click();
  await expect.poll(message).toContain('有 2 张贴图不在文件内');
  expect(await page.evaluate(() => !!playground.world.value)).toBe(true);
  const strays = asked.filter((url) => url.includes('outside') || !url.replace('blob:', '').startsWith(site.address));
  expect(strays).toEqual([]);
});
