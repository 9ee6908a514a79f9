import { expect, test } from 'vitest';
import { Glide } from './glide';

const center = (id, x, trail = []) => ({ id, position: [x], slot: id, tag: '', trail });
const xs = (glide, now) => glide.at(now).map(({ position }) => position[0]);

function gliding() {
  const glide = new Glide();
  glide.aim([center(0, 0)], 0, 0);
  glide.aim([center(1, 7), center(0, 10, [[0], [10]])], 100, 0);
  return glide;
}

test('a centre glides from where its id was, and a new one appears in place', () => {
  expect([0, 50, 100].map((now) => xs(gliding(), now))).toEqual([
    [7, 0],
    [7, 5],
    [7, 10],
  ]);
});

test('a trail does not run ahead of its centre', () => {
  expect(gliding().at(50)[1].trail).toEqual([[0], [5]]);
});

test('a glide that is redirected goes on from where it had got to', () => {
  const glide = gliding();
  glide.aim([center(0, 1)], 100, 50);
  expect([50, 100, 150].map((now) => xs(glide, now)[0])).toEqual([5, 3, 1]);
});

test('a scene with the same positions leaves a glide running', () => {
  const glide = gliding();
  glide.aim([center(1, 7), center(0, 10)], 0, 25);
  expect(xs(glide, 50)).toEqual([7, 5]);
});

test('a dragged centre stays put through playback, and once dropped until the next scene', () => {
  const glide = gliding();
  glide.hold(0, [42], false);
  glide.aim([center(0, 1)], 0, 200);
  expect(xs(glide, 200)).toEqual([42]);
  glide.hold(0, [43], true);
  expect(xs(glide, 300)).toEqual([43]);
  glide.aim([center(0, 1)], 0, 300);
  expect(xs(glide, 300)).toEqual([1]);
});
