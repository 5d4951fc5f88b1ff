/** Chooses where the hero starts in a level that nobody has described. */
import type { Vec3 } from 'fangfall/ai';
import type { MeshWorld } from 'fangfall/three';
import { Matrix3, Raycaster, Vector3, type Box3, type Intersection } from 'three';
import type { Stage } from './stage.ts';

/** Along each side of the level. */
const SAMPLES = 15;

/** The middle of the largest floor. A roof is as large as the floor under it, so a lower one counts for more. */
export function chooseStart(world: MeshWorld, stage: Stage): Vec3 | undefined {
  const floors: Vec3[][] = [];
  for (const point of samplesOf(world, stage.bounds)) {
    const floor = floors.find(([first]) => world.canGetTo(first!, point));
    if (floor) floor.push(point);
    else floors.push([point]);
  }
  const starts = floors.map((points) => {
    const middle = points.reduce<Vector3>((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
    const at = points.reduce((best, point) => (middle.distanceTo(point) < middle.distanceTo(best) ? point : best));
    return { at, worth: points.length / (10 + at.y - stage.bounds.min.y) };
  });
  starts.sort((a, b) => b.worth - a.worth);
  return (starts.slice(0, 10).find(({ at }) => !isInsideSolid(at, stage)) ?? starts[0])?.at;
}

function samplesOf({ places }: MeshWorld, bounds: Box3): Vec3[] {
  const size = bounds.getSize(new Vector3());
  const found = new Set<number | undefined>();
  for (let y = 0; y <= size.y + 1; y += Math.max(1, size.y / 40)) {
    for (let n = 0; n < SAMPLES * SAMPLES; n++) {
      const share = new Vector3(n % SAMPLES, 0, Math.floor(n / SAMPLES)).addScalar(0.5).divideScalar(SAMPLES);
      found.add(places.at(share.multiply(size).setY(y).add(bounds.min)));
    }
  }
  return [...found].flatMap((place) => (place === undefined ? [] : places.positionOf(place)));
}

/** Floors are two-sided, so the bottom of a thick block is one too. It faces down. */
function isInsideSolid(feet: Vec3, stage: Stage): boolean {
  const hits = stage.hitsOf(new Raycaster(new Vector3(0, 1, 0).add(feet), new Vector3(0, -1, 0), 0, 1.5));
  const facesDown = ({ face, object }: Intersection): boolean =>
    !!face && face.normal.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(object.matrixWorld)).y < 0;
  return hits.some((hit) => hit.distance < hits[0]!.distance + 0.01 && facesDown(hit));
}
