/** Shows the layout while it is being changed: each route, the hero's start, and a box round each door. */
import { Box3, Box3Helper, BufferGeometry, CylinderGeometry, Group, Line, LineBasicMaterial, Mesh } from 'three';
import { MeshBasicMaterial, Vector3, type Object3D } from 'three';
import type { MeshWorld } from 'fangfall/three';
import type { Point } from './layout.ts';
import { vectorOf } from './play.ts';

const ON_TOP = { depthTest: false, transparent: true, opacity: 0.9 };
const [CHOSEN, OTHER, HERO] = ['#ffe066', '#c3c4e6', '#6cf0ff'];

export function createMarkers(world: MeshWorld, routes: Point[][], chosen: number, start: Vector3, doors: Object3D[]) {
  const disc = (at: Vector3, color: string, radius: number): Mesh =>
    new Mesh(
      new CylinderGeometry(radius, radius, 0.05).translate(at.x, at.y, at.z),
      new MeshBasicMaterial({ color, ...ON_TOP }),
    );

  const group = new Group().add(disc(start, HERO, 0.45));
  for (const door of doors) group.add(new Box3Helper(new Box3().setFromObject(door).expandByScalar(0.05), HERO));
  routes.forEach((route, index) => {
    const color = index === chosen ? CHOSEN : OTHER;
    const points = route.map(vectorOf);
    const way = points.flatMap((point, n) => [
      point,
      ...world.findPath(point, points[(n + 1) % points.length]!).points,
    ]);
    const line = new BufferGeometry().setFromPoints(way.map((point) => new Vector3().copy(point)));
    group.add(new Line(line, new LineBasicMaterial({ color, ...ON_TOP })));
    group.add(...points.map((point, n) => disc(point, color, n === 0 ? 0.45 : 0.25)));
  });

  return {
    group,
    dispose(): void {
      for (const each of group.removeFromParent().children as Mesh<BufferGeometry, MeshBasicMaterial>[]) {
        each.geometry.dispose();
        each.material.dispose();
      }
    },
  };
}
