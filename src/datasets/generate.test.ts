import { expect, test } from 'vitest';
import { cellOf } from '../table/table';
import { DATASETS, GENERATORS } from './catalog';
import blobs from './fixtures/blobs.json';
import { generate } from './generate';

const defaults = { n: 600, d: 2, centers: 5, std: 1, dataSeed: 7, points: [] };

const rowsOf = (table) =>
  Array.from({ length: table.rows }, (_, row) =>
    table.columns.map((column) => cellOf(column, row)),
  );

test.each(blobs)('blobs equal make_blobs for $settings', ({ settings, rows, labels }) => {
  expect(rowsOf(generate('blobs', { ...defaults, ...settings }))).toEqual(
    rows.map((row, i) => [...row.map((value) => expect.closeTo(value, 12)), String(labels[i])]),
  );
});

test.each(GENERATORS)('%s changes with exactly the settings that it lists', (name) => {
  const usual = JSON.stringify(rowsOf(generate(name, defaults)));
  const effective = ['n', 'd', 'centers', 'std', 'dataSeed'].filter(
    (key) =>
      JSON.stringify(rowsOf(generate(name, { ...defaults, [key]: defaults[key] + 1 }))) !== usual,
  );
  expect(effective).toEqual(DATASETS[name].params);
});

test.each(['moons', 'rings', 'spirals', 'stretched', 'sizes', 'densities', 'links'])(
  'in %s, nearly every row has the label of its nearest neighbour',
  (name) => {
    const rows = rowsOf(generate(name, defaults));
    const apart = (a, b) => Math.hypot(...a.slice(0, -1).map((value, j) => value - b[j]));
    const strays = rows.filter((row) => {
      const others = rows.filter((other) => other !== row);
      const distances = others.map((other) => apart(row, other));
      return others[distances.indexOf(Math.min(...distances))].at(-1) !== row.at(-1);
    });
    expect(strays.length).toBeLessThan(4);
    expect(new Set(rows.map((row) => row.at(-1))).size).toBe(DATASETS[name].clusters(defaults));
  },
);

test('uniform noise has no label', () => {
  expect(generate('uniform', defaults).columns.map(({ name }) => name)).toEqual(['x1', 'x2']);
});

test('the five points are named, and drawn points are kept as given', () => {
  expect(rowsOf(generate('five', defaults)).join(' ')).toBe('0,2,A 0,0,B 1,0,C 5,0,D 5,2,E');
  const points = [
    [1, 2],
    [-3, 0.5],
  ];
  expect(rowsOf(generate('drawn', { ...defaults, points }))).toEqual(points);
});
