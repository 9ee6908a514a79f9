import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { bulkOf } from './far-rows';
import { cloudOf } from './testing/plots';

const ramp = (rows) => Array.from({ length: rows }, (_, row) => row / (rows - 1));

test('a few far rows are left out of the axes, whichever way they lie', () => {
  const { cloud, farRows } = bulkOf(
    cloudOf([
      [...ramp(200), 900, 0.5],
      [...ramp(200), 0.5, -70],
    ]),
  );
  expect(farRows).toEqual([200, 201]);
  expect(cloud.axes.flatMap(({ low, high }) => [low, high])).toEqual([0, 1, 0, 1]);
});

test.each([
  ['a distant cluster of a twentieth of the rows', [[...ramp(190), ...Array(10).fill(900)]]],
  ['a far row in a table of twenty', [[...ramp(19), 900]]],
  ['the only rows that differ', [[...Array(199).fill(0), 1]]],
  ['a far row on an axis that is short anyway', [[...ramp(199), 9], ramp(200).map((v) => v * 50)]],
])('%s stays in the frame', (_, columns) => {
  const cloud = cloudOf(columns);
  expect(bulkOf(cloud)).toEqual({ cloud, farRows: [] });
});

test('rows that have no place are neither far nor part of the frame', () => {
  const whole = cloudOf([[...ramp(200), 900]]);
  const values = Float64Array.of(...whole.axes[0].values, ...Array(50).fill(NaN));
  const { cloud, farRows } = bulkOf({ ...whole, rows: 251, axes: [{ ...whole.axes[0], values }] });
  expect([farRows, cloud.axes[0].low, cloud.axes[0].high]).toEqual([[200], 0, 1]);
});

test('normal data has no far rows', () => {
  const random = new Random(1);
  expect(bulkOf(cloudOf([Array.from({ length: 20_000 }, () => random.normal())])).farRows).toEqual(
    [],
  );
});
