import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { positionOn } from './axis';
import { isUsable, meanRow, scaledPoint, typedAt } from './new-point';
import type { Feature, NumberFeature } from '../prepare/prepared';

const number = (column, offset = 0, spread = 1): NumberFeature => ({
  type: 'number',
  column,
  log: false,
  fill: null,
  offset,
  spread,
});
const level = (name): Feature => ({
  type: 'level',
  column: '__proto__',
  level: name,
  weight: 1,
  fill: null,
});
const axis = (...weights) => ({
  name: '',
  log: false,
  variance: null,
  weights: Float64Array.from(weights),
  offset: 0,
  unit: 1,
});

test('a blank takes the mean, the commonest level, or the filler of missing values', async () => {
  const features = [number('a', 10, 2), { ...number('b'), fill: 7 }, level('x'), level('y')];
  const values = Float64Array.of(0, 0, 1, 0, 1, 0, 0, 1, 5, 0, 0, 1);
  const mean = await meanRow({ rows: 3, dims: 4, values }, flatOut);
  expect([...scaledPoint(features, new Map(), mean)]).toEqual([2, 7, 0, 1]);
  const typed = new Map([
    ['a', ' 1,5 '],
    ['__proto__', 'x'],
  ]);
  expect([...scaledPoint(features, typed, mean)]).toEqual([-4.25, 7, 1, 0]);
});

test('words and numbers too large to square are refused, even where missing values are filled', () => {
  const feature = { ...number('a'), fill: 1 };
  expect(['', '-2e3', 'tall', '1e200'].map((text) => isUsable(feature, text))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a click on chosen columns changes only those, in the data’s units', () => {
  const features = [number('a', 100, 10), number('b'), number('c')];
  const axes = [{ ...axis(10, 0, 0), offset: 100 }, axis(0, 0, 1)];
  const click = { position: [123.456, -0.98765], grain: 0.02 };
  const typed = typedAt(features, new Map([['b', '4']]), new Float64Array(3), axes, click);
  expect(Object.fromEntries(typed)).toEqual({ a: '123.5', b: '4', c: '-0.99' });
});

test('a click on mixed axes gives a real category and lands under the pointer', () => {
  const features = [number('a'), number('b'), level('x'), level('y')];
  const axes = [axis(0.5, 0.5, 0.5, -0.5), axis(0.8, -0.6, -0.1, 0.1)];
  const mean = Float64Array.of(0, 0, 0.5, 0.5);
  const coordinate = fc.double({ min: -5, max: 5, noNaN: true });
  fc.assert(
    fc.property(fc.tuple(coordinate, coordinate), (position) => {
      const typed = typedAt(features, new Map(), mean, axes, { position, grain: 2e-4 });
      const point = scaledPoint(features, typed, mean);
      expect(['x', 'y']).toContain(typed.get('__proto__'));
      axes.forEach((each, i) => expect(positionOn(each, point)).toBeCloseTo(position[i], 3));
    }),
    { seed: 1 },
  );
});
