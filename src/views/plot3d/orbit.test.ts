import { expect, test } from 'vitest';
import { pixelsApart } from '../plot/figure';
import { cloudOf, resultOf } from '../plot/testing/plots';
import { homeEye, project, viewOf, zoomed } from './orbit';
import { rowAt } from './orbit-lens';
import { spaceOf, worldOf, writeWorld } from './space';

const SIZE = { width: 600, height: 400 };

function placed(cloud) {
  const space = spaceOf(cloud);
  const world = new Float32Array(3 * cloud.rows);
  writeWorld(space, world, 0, cloud.rows);
  return { space, world };
}

test('points near 1e9 stay apart in float32, at equal scales', () => {
  const { world } = placed(
    cloudOf(
      [
        [1e9, 1e9 + 1],
        [0, 1e-9],
        [5, 5],
      ],
      [1, 1e-9, 1],
    ),
  );
  expect(world[3] - world[0]).toBeGreaterThan(1);
  expect(world[4] - world[1]).toBeCloseTo(world[3] - world[0]);
});

test.each([1, 2, 3])('a cloud with %i axes starts on screen', (axes) => {
  const space = spaceOf(
    cloudOf(
      [
        [0, 9],
        [0, 2],
        [0, 30],
      ].slice(0, axes),
    ),
  );
  const view = viewOf(space, null, SIZE);
  for (const corner of [
    [0, 0, 0],
    [9, 0, 0],
    [9, 2, 30],
    [0, 2, 30],
  ]) {
    const [x, y] = project(view, worldOf(space, corner));
    expect(Math.min(x, y, SIZE.width - x, SIZE.height - y)).toBeGreaterThan(10);
  }
});

test('zooming keeps what is under the pointer', () => {
  const space = spaceOf(
    cloudOf([
      [0, 9],
      [0, 2],
      [0, 5],
    ]),
  );
  const at = project(viewOf(space, null, SIZE), [0.3, 0.1, -0.2]);
  const closer = viewOf(space, zoomed(homeEye(space), 3, at, SIZE), SIZE);
  expect(pixelsApart(at, project(closer, [0.3, 0.1, -0.2]))).toBeCloseTo(0);
});

test('of the rows under the pointer, the one nearest the eye is picked', () => {
  const { space, world } = placed(
    cloudOf([
      [0, 0, 0],
      [0, -1, 1],
      [0, 0, 0],
    ]),
  );
  const pick = (yaw, dx = 0) => {
    const view = viewOf(space, [yaw, 0, 1, 0, 0], SIZE);
    const [x, y] = project(view, [0, 0, 0]);
    return resultOf(rowAt(world, view, [x + dx, y], 3, 9));
  };
  expect([pick(0), pick(Math.PI), pick(0, 20)]).toEqual([1, 2, null]);
});
