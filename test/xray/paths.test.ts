/** The paths overlay, in the room of the pathfinding lesson. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openCustom } from '../../src/app/levels/open-level.ts';
import { flatDistance, lerp } from '../../src/ai/spatial/vector.ts';
import { paths } from '../../src/xray/overlays/paths.ts';
import { playTo, runOf } from '../app/session.ts';

function room() {
  const { run } = runOf(openCustom(readFileSync('assets/lessons/pathfinding.level.json', 'utf8'), 'room'));
  playTo(run, 55, () => ({ move: { x: 0, z: 1 } }));
  playTo(run, 130);
  const drawn = (id = 'soldier-1', isPicked = true) => {
    const shapes = paths.draw(run.world.living.get(id)!, run.world, isPicked);
    return {
      shapes,
      cells: shapes.filter(({ type }) => type === 'tile').length,
      caption: shapes.flatMap((shape) => (shape.type === 'label' ? shape.text : [])).join(' · '),
      arrows: shapes.flatMap((shape) => (shape.type === 'line' && shape.style === 'flow' ? [shape.points] : [])),
    };
  };
  return { run, drawn };
}

it('shows the cells and the count of the algorithm that is tuned, before another tick is run', () => {
  const { run, drawn } = room();
  const [dijkstra, aStar, fast] = ['dijkstra', 'a-star', 'fast'].map((pathfinding) => {
    run.retune({ soldier: { pathfinding } });
    return drawn();
  });
  const cost = /cost .*/.exec(dijkstra.caption)![0];
  expect([dijkstra.caption, aStar.caption, fast.caption]).toEqual([
    `Dijkstra · ${dijkstra.cells} cells searched · found · ${cost}`,
    `A* · ${aStar.cells} cells searched · found · ${cost}`,
    `Fast search · ${fast.cells} cells searched · found · ${cost}`,
  ]);
  expect(dijkstra.cells).toBeGreaterThan(2 * aStar.cells);
  expect(aStar.cells).toBeGreaterThan(4 * fast.cells);
});

it('draws a crowd’s flow field as arrows that lead round the hedge, the same after a rewind', () => {
  const { run, drawn } = room();
  expect(drawn('player', false).arrows).toEqual([]);
  run.retune({ soldier: { pathfinding: 'fast', hunter: true } });
  playTo(run, 220);
  const { arrows, shapes } = drawn('player', false);
  const directionAt = (x: number, z: number) => {
    const [left, tip, right] = arrows.find((points) => flatDistance(points[1], { x, z }) < 0.5)!;
    const tail = lerp(left, right, 0.5);
    return [tip.x - tail.x, tip.z - tail.z].map((part) => Math.round(part * 2.5) || 0);
  };
  // East of the player, and inside the hedge's north corner, where the way out leads away from the player.
  expect(directionAt(19.5, Math.floor(run.world.player.at.z) + 0.5)).toEqual([-1, 0]);
  expect(directionAt(11.5, 5.5)).toEqual([-1, 0]);
  expect([drawn().caption, drawn().cells]).toEqual(['follows the flow field, no search', 0]);

  playTo(run, 300, () => ({ move: { x: 1, z: 0 } }));
  run.seek(220);
  expect(drawn('player', false).shapes).toEqual(shapes);
});
