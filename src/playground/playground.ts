/** What the page holds, and all that the user can do to it. The panel and the keys call this. */
import { batch, effect, signal } from '@preact/signals';
import { LevelError, type Guard } from 'fangfall/ai';
import { worldFromScene, type MeshWorld } from 'fangfall/three';
import { createXray, type Xray } from 'fangfall/xray';
import { Box3, Raycaster, Vector3, type Object3D } from 'three';
import { BadModel } from './check-gltf.ts';
import { CITADEL, CITADEL_LAYOUT } from './citadel.ts';
import { codeFor } from './code.ts';
import type { Cast } from './figures.ts';
import { emptyLayout, keepLayout, keptLayout, MAX_GUARDS, pathTo, pointOf, thingOf, thingsAt } from './layout.ts';
import type { Layout } from './layout.ts';
import { createMarkers } from './markers.ts';
import { disposeOf, openModel, type Model } from './open-model.ts';
import { CLAP_CARRIES, createDoor, createHero, createSquad, vectorOf } from './play.ts';
import type { Door, Squad } from './play.ts';
import { chooseStart } from './start.ts';
import type { Stage } from './stage.ts';
import { TEXTS } from './texts.ts';

export const TOOLS = ['walk', 'guard', 'route', 'start', 'door', 'ignore'] as const;
export type Tool = (typeof TOOLS)[number];

/** A function, so that it follows the language. A problem stays until it is mended or closed. */
export interface Message {
  text: () => string;
  isProblem?: boolean;
}

/** How near a door or a guard must be to be the one that is meant, in metres. */
const [DOOR_REACH, GUARD_REACH] = [2.5, 0.8];
/** How long the picture holds after a catch, in seconds. */
const CAUGHT_FOR = 1.2;
/** A roof or a tall wall that hides the hero is cut away this far above its feet, and this far around. */
const [HEADROOM, CUT_REACH] = [2.3, 6];

export type Playground = ReturnType<typeof createPlayground>;

export function createPlayground(stage: Stage, cast: Cast) {
  const model = signal<Model>();
  const layout = signal<Layout>({ scale: 1, routes: [], doors: [], ignored: [] });
  const earlier = signal<Layout[]>([]);
  /** Nothing while it is being built, or if it can't be. */
  const world = signal<MeshWorld>();
  /** From 0 to 1, while a file is opened or its world is built. */
  const progress = signal<number>();
  const message = signal<Message>();
  const tool = signal<Tool>('walk');
  /** The index of the guard whose route is being drawn. */
  const chosen = signal(0);
  const showsXray = signal(false);
  const sneaks = signal(false);
  /** How much of the level's height is drawn. At 1, only what hides the hero is cut away. */
  const heightShown = signal(1);

  const hero = createHero(cast);
  const start = new Vector3();
  let squad: Squad | undefined;
  let xray: Xray | undefined;
  let doors: Door[] = [];
  let caughtFor = 0;
  let follows = false;
  /** Only while a world is being built. */
  let building: AbortController | undefined;
  let opened = 0;
  stage.scene.add(hero.object);

  const tell = (text: () => string, isProblem = false): void => void (message.value = { text, isProblem });
  const keyOf = ({ fileName, size }: Model): string => `${size}:${fileName}`;

  /** A file that can't be opened leaves the level as it was. `given` is laid over a layout that the user has not changed. */
  async function open(file: File | Promise<File>, given?: Partial<Layout>): Promise<void> {
    const turn = ++opened;
    [progress.value, message.value] = [0, undefined];
    try {
      const next = await openModel(await file, stage.renderer);
      if (turn !== opened) return disposeOf(next);
      takeDown();
      if (model.value) disposeOf(model.value);
      batch(() => {
        model.value = next;
        layout.value = keptLayout(keyOf(next)) ?? { ...emptyLayout(next.scene), ...given };
        [earlier.value, heightShown.value, chosen.value] = [[], 1, 0];
      });
      if (next.outsideImages > 0) tell(() => TEXTS.leftOut(next.outsideImages), true);
      await build(true);
    } catch (error) {
      if (turn !== opened) return;
      const name = file instanceof File ? file.name : CITADEL.fileName;
      if (!building) progress.value = undefined;
      tell(() => TEXTS.cannotOpen(name, error instanceof BadModel ? error.message : TEXTS.noDownload), true);
    }
  }

  function takeDown(): void {
    building?.abort();
    for (const door of doors.splice(0)) door.shut();
    world.value = undefined;
    postGuards();
  }

  /** `isFresh` is for a level that has not been shown at this size before. */
  async function build(isFresh: boolean): Promise<void> {
    takeDown();
    const { signal: stop } = (building = new AbortController());
    const { scene } = model.value!;
    const ignored = new Set(thingsAt(layout.value.ignored, scene));
    const doorThings = thingsAt(layout.value.doors, scene);
    scene.scale.setScalar(layout.value.scale);
    // What is hidden is no part of the world.
    scene.traverse((each) => 'isLight' in each || (each.visible = !ignored.has(each)));
    stage.show(scene);
    if (isFresh) stage.lookAt();
    progress.value = 0;
    try {
      const onProgress = (share: number): void => void (progress.value = share);
      const built = await worldFromScene(scene, { doors: doorThings, onProgress, signal: stop });
      if (stop.aborted) return;
      doors = doorThings.map((thing) => createDoor(built, thing));
      const wasOnFloor = !isFresh && built.floorAt(hero.position);
      findStart(built);
      hero.putAt(wasOnFloor || start);
      if (!wasOnFloor) stage.lookAt(start);
      follows = false;
      world.value = built;
      if (isFresh) tool.value = layout.value.routes.length > 0 ? 'walk' : 'guard';
      postGuards();
    } catch (error) {
      if (stop.aborted) return;
      tell(() => (error instanceof LevelError ? TEXTS.unfit[error.code] : TEXTS.cannotBuild(String(error))), true);
      tool.value = 'ignore';
    }
    [building, progress.value] = [undefined, undefined];
  }

  function findStart(built: MeshWorld): void {
    const { hero: wanted } = layout.value;
    const found = (wanted && built.floorAt(vectorOf(wanted))) ?? chooseStart(built, stage);
    if (!found) throw new LevelError('no-floor', '');
    start.copy(found);
  }

  /** New guards for a new layout, with an X-ray that has none of the old ones in its history. */
  function postGuards(): void {
    xray?.dispose();
    squad?.dispose();
    [xray, caughtFor] = [undefined, 0];
    const { routes } = layout.value;
    squad = world.value && createSquad(world.value, routes, cast, stage);
    if (!squad) return;
    const own = (xray = createXray({ scene: stage.scene, camera: stage.camera, visible: false }));
    own.watch(squad.guards);
    const missing = routes.length - squad.guards.all.length;
    if (missing > 0) tell(() => TEXTS.guardsOffFloor(missing), true);
    squad.guards.on('caught', ({ id, givenAwayBy }) => {
      [caughtFor, own.picked] = [CAUGHT_FOR, id];
      tell(() => TEXTS.caught(givenAwayBy));
    });
  }

  function restart(): void {
    hero.putAt(start);
    follows = true;
    caughtFor = 0;
    for (const door of doors) door.shut();
    squad?.restart();
  }

  function apply(next: Layout): void {
    const before = layout.value;
    [layout.value, message.value] = [next, undefined];
    chosen.value = Math.max(0, Math.min(chosen.value, next.routes.length - 1));
    keepLayout(keyOf(model.value!), next);
    const isRescaled = next.scale !== before.scale;
    if (!world.value || isRescaled || next.doors !== before.doors || next.ignored !== before.ignored) {
      return void build(isRescaled || (!world.value && !building));
    }
    if (next.hero !== before.hero) {
      findStart(world.value);
      hero.putAt(start);
    }
    postGuards();
  }

  function change(changes: Partial<Layout>): void {
    if (!model.value) return;
    earlier.value = [...earlier.value, layout.value];
    apply({ ...layout.value, ...changes });
  }

  function useOnFloor(built: MeshWorld, point: Vector3 | undefined): void {
    const floor = point && built.floorAt(point);
    if (!floor) return tell(() => TEXTS.notFloor);
    const { routes } = layout.value;
    const route = routes[chosen.value];
    const near = routes.findIndex(([post]) => vectorOf(post).distanceTo(floor) < GUARD_REACH);
    if (tool.value === 'walk') hero.walkTo(built, floor);
    else if (tool.value === 'start') change({ hero: pointOf(floor) });
    else if (near >= 0) [chosen.value, tool.value] = [near, 'route'];
    else if (tool.value === 'route' && route) {
      if (vectorOf(route.at(-1)!).distanceTo(floor) < 0.3) return;
      const isReached = built.findPath(vectorOf(route[0]), floor).status === 'found';
      if (isReached) change({ routes: routes.with(chosen.value, [...route, pointOf(floor)]) });
      else tell(() => TEXTS.noWay);
    } else if (routes.length >= MAX_GUARDS) tell(() => TEXTS.tooManyGuards(MAX_GUARDS));
    else {
      [chosen.value, tool.value] = [routes.length, 'route'];
      change({ routes: [...routes, [pointOf(floor)]] });
    }
  }

  function useOnThing(thing: Object3D): void {
    const path = pathTo(thing, model.value!.scene);
    const others = layout.value.doors.filter((each) => String(each) !== String(path));
    const isDoor = others.length < layout.value.doors.length;
    const { x, y, z } = new Box3().setFromObject(thing).getSize(new Vector3());
    if (tool.value === 'ignore') change({ doors: others, ignored: [...layout.value.ignored, path] });
    else if (isDoor || (Math.max(x, y, z) <= 12 && y >= 0.5)) change({ doors: isDoor ? others : [...others, path] });
    else tell(() => TEXTS.notDoor);
  }

  /** A click, or else E, which acts where the hero stands. */
  function use(click?: MouseEvent): void {
    const ahead = new Vector3(hero.facing.x, 0, hero.facing.z);
    const ray = click
      ? stage.rayAt(click)
      : new Raycaster(hero.position.clone().setY(hero.position.y + 1), ahead, 0, DOOR_REACH);
    ray.camera = stage.camera;
    const [hit] = stage.hitsOf(ray);
    const thing = hit && thingOf(hit.object);
    if (tool.value === 'door' || tool.value === 'ignore') return thing && useOnThing(thing);
    if (!world.value) return;
    if (tool.value !== 'walk') return useOnFloor(world.value, click ? hit?.point : hero.position);
    // X-ray takes a click on a guard.
    const isOn = ({ position }: Guard): boolean => ray.ray.distanceToPoint(new Vector3(0, 1, 0).add(position)) < 1;
    if (click && showsXray.value && squad?.guards.all.some(isOn)) return;
    const [nearest] = doors
      .map((door) => ({ door, metres: door.bounds.distanceToPoint(hero.position) }))
      .filter(({ metres }) => metres < DOOR_REACH)
      .sort((a, b) => a.metres - b.metres);
    const door = click ? doors.find(({ object }) => object === thing) : nearest?.door;
    if (door) door.toggle();
    else if (click) useOnFloor(world.value, hit?.point);
  }

  effect(() => {
    hero.object.visible = !!world.value;
    if (!world.value || tool.value === 'walk') return undefined;
    const things = doors.map(({ object }) => object);
    const markers = createMarkers(world.value, layout.value.routes, chosen.value, start, things);
    stage.scene.add(markers.group);
    return () => markers.dispose();
  });

  function cutAway(seconds: number): void {
    const { min, max } = stage.bounds;
    if (heightShown.value < 1) {
      return stage.cutAway(min.clone().setY(min.y + heightShown.value * (max.y - min.y)), min.distanceTo(max), seconds);
    }
    const head = hero.position.clone().setY(hero.position.y + 1.5);
    const toCamera = stage.camera.position.clone().sub(head);
    // Only what the cut would take away counts.
    const from = head.addScaledVector(toCamera, (HEADROOM - 1.5) / Math.max(toCamera.y, 1));
    const isHidden = world.value?.hasLineOfSight(from, stage.camera.position) === false;
    stage.cutAway(isHidden ? from.setY(hero.position.y + HEADROOM) : undefined, CUT_REACH, seconds);
  }

  return {
    model,
    layout,
    world,
    progress,
    message,
    tool,
    chosen,
    showsXray,
    sneaks,
    heightShown,
    hero,
    guards: () => squad?.guards,
    canUndo: (): boolean => earlier.value.length > 0,

    open,
    openCitadel(): Promise<void> {
      const download = async (): Promise<File> => {
        const response = await fetch(CITADEL.address);
        if (!response.ok) throw new Error(response.statusText);
        return new File([await response.blob()], CITADEL.fileName);
      };
      return open(download(), CITADEL_LAYOUT);
    },
    use,
    restart,
    clap: (): void => squad?.guards.makeNoise(hero.position, CLAP_CARRIES, 'clap'),
    raiseAlarm: (): void => squad?.guards.alert(hero.position),
    setScale: (scale: number): void => change({ scale, hero: undefined, routes: [] }),
    removeGuard(): void {
      if (layout.value.routes.length > 0) change({ routes: layout.value.routes.toSpliced(chosen.value, 1) });
    },
    undo(): void {
      const last = earlier.value.at(-1);
      earlier.value = earlier.value.slice(0, -1);
      if (last) apply(last);
    },
    code: (): string => codeFor(model.value!, { ...layout.value, hero: pointOf(start) }),

    /** `direction` is where the keys lead the hero. */
    update(frame: number, direction: Vector3): void {
      if (xray) xray.visible = showsXray.value;
      const isPaused = !!xray && xray.secondsBack !== null;
      if (caughtFor > 0 && !isPaused && (caughtFor -= frame) <= 0) restart();
      const seconds = isPaused || caughtFor > 0 ? 0 : frame;
      if (world.value) {
        // While the layout is being changed, the guards take no notice of the hero.
        const isPlaying = tool.value === 'walk';
        hero.crouching = sneaks.value;
        hero.update(seconds, world.value, direction, isPlaying ? squad?.guards : undefined);
        squad?.update(seconds, isPlaying ? hero : null);
        for (const door of doors) door.update(seconds);
        follows ||= hero.isMoving;
        if (follows) follows = stage.follow(hero.position, frame);
      }
      cutAway(frame);
      xray?.update(seconds);
      stage.render();
    },
  };
}
