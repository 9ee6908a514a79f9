import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { Random } from '../core/random';
import { type Cells, prepareWith, tableOf, times } from '../prepare/testing/tables';
import { embed } from './embed';
import { around, middleMeridian } from './map/longitudes';
import { cellsOf } from './new-point';
import type { LayoutSettings } from './settings';

const OPEN = {
  layout: null,
  count: null,
  columns: null,
  reduce: 'none',
  generated: false,
  seed: 0,
};

async function embedded(
  cells: Record<string, Cells> | [string, Cells][],
  settings: Partial<LayoutSettings> = {},
  features = {},
) {
  const prepared = await prepareWith(tableOf(cells), { scale: 'auto', ...features });
  const found = await embed(prepared, { ...OPEN, ...settings } as LayoutSettings, flatOut);
  return { ...found.embedding, count: found.count, prepared };
}

/** Columns of noise, each with `shared` times one factor that they all follow. */
function noise(rows: number, columns: number, shared = 0): [string, Cells][] {
  const random = new Random(1);
  const factor = times(rows, () => shared * random.normal());
  return Array.from({ length: columns }, (_, j) => [
    `feature ${String.fromCharCode(97 + j)}`,
    times(rows, (row) => Number(factor[row]) + random.normal()),
  ]);
}

const FIJI = {
  latitude: [-17.1, -17.4, -18.2, -16.9, -19.5, -20.3],
  longitude: [178.2, 179.6, -179.3, -178.8, 177.5, -177.1],
};

describe('the layout', () => {
  test.each([
    ['two features', noise(50, 2), {}, 'columns', 2],
    ['three features', noise(50, 3), {}, 'columns', 3],
    ['five features', noise(200, 5), {}, 'pca', 2],
    ['a wide table that two components show', noise(200, 20, 2), {}, 'pca', 2],
    ['a wide table that they do not', noise(200, 20), {}, 'umap', 2],
    ['the same, generated', noise(200, 20), { generated: true }, 'pca', 2],
    ['the same, with few rows', noise(60, 20), {}, 'pca', 2],
    ['named axes', noise(200, 20), { columns: ['feature c', 'feature a'] }, 'columns', 2],
    ['what is clustered', noise(50, 3), { reduce: 'umap' }, 'umap', 2],
    ['places', FIJI, {}, 'map', 2],
    ['places in 3D', FIJI, { count: 3 }, 'columns', 3],
    ['a map that was asked for in 3D', FIJI, { layout: 'map', count: 3 }, 'map', 2],
    ['a map without places', noise(50, 5), { layout: 'map' }, 'pca', 2],
  ] as const)('of %s', async (_, cells, settings, layout, count) => {
    expect(await embedded(cells as never, settings as never)).toMatchObject({ layout, count });
  });
});

describe('a map', () => {
  test('keeps places on either side of the 180th meridian together, north up', async () => {
    const { coordinates, axes } = await embedded(FIJI);
    const [x, y] = coordinates;
    expect(x.high - x.low).toBeCloseTo(5.4);
    expect(x.values[2] - x.values[1]).toBeCloseTo(1.1);
    expect([...y.values]).toEqual(FIJI.latitude);
    // At 18.6° south, a degree of longitude is 105.4 km and one of latitude 111.2 km.
    expect(axes[0].unit / axes[1].unit).toBeCloseTo(111.2 / 105.4, 2);
  });

  test('places a row where it is drawn, and a click where it was made', async () => {
    const { coordinates, place, invert, prepared } = await embedded(FIJI);
    const row = rowOf(prepared.matrix, 3);
    expect(place!(row)).toEqual(coordinates.map(({ values }) => expect.closeTo(values[3], 9)));
    const clicked = cellsOf(prepared.features, invert!([181, -15], row));
    expect(clicked.get('longitude')).toBeCloseTo(-179);
    expect(clicked.get('latitude')).toBeCloseTo(-15);
  });

  test('has the coast of the islands, and no line across the world', async () => {
    const { outlines, coordinates } = await embedded(FIJI);
    const { x, y } = outlines!;
    const suva = coordinates[0].values[0] + 0.24;
    expect(x.some((east, at) => Math.hypot(east - suva, y[at] + 18.14) < 0.2)).toBe(true);
    const world = await embedded({ latitude: [60, -40, 10, 0], longitude: [-120, 20, 140, -40] });
    const steps = world.outlines!.x.map((east, at, all) => Math.abs(east - all[at - 1]) || 0);
    expect(steps.some((step) => step > 30)).toBe(false);
  });

  test('of rows that are clustered by other columns draws only the rows that have a place', async () => {
    const cells = {
      ...FIJI,
      latitude: [null, ...FIJI.latitude.slice(1)],
      size: [1.5, 2, 3, 7, 8, 9],
    };
    const map = await embedded(cells, { layout: 'map' }, { columns: ['size'] });
    expect(map).toMatchObject({ layout: 'map', unplaced: 1 });
    expect(map.place).toBeUndefined();
    expect(map.coordinates[1].high).toBe(-16.9);
  });

  test('never parts places that span less than half the globe', () => {
    const offsets = fc.array(fc.double({ min: 0, max: 170, noNaN: true }), { minLength: 1 });
    fc.assert(
      fc.property(fc.integer({ min: -180, max: 180 }), offsets, (west, east) => {
        const longitudes = east.map((offset) => around(west + offset, 0));
        const drawn = longitudes.map((each) => around(each, middleMeridian(longitudes)));
        drawn.forEach((x, i) => expect(x - drawn[0]).toBeCloseTo(east[i] - east[0], 6));
      }),
      { seed: 1 },
    );
  });
});

test('a series is a median and quartiles for each cluster, in time order and the data’s units', async () => {
  const level = [1, 2, 3, 4, 5, 30, 50, 40];
  const cells: [string, Cells][] = [2012, 2010, 2011].map((year) => [
    String(year),
    level.map((value) => value + (year - 2010) / 2),
  ]);
  const { layout, series } = await embedded(cells, {}, { scale: 'standard' });
  const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));
  expect(layout).toBe('lines');
  expect(series!(Int32Array.of(1, 1, 1, 1, 1, 0, 0, -1))).toMatchObject({
    times: ['2010', '2011', '2012'],
    bands: [
      { cluster: 1, low: near([2, 2.5, 3]), middle: near([3, 3.5, 4]), high: near([4, 4.5, 5]) },
      { cluster: 0, middle: near([40, 40.5, 41]) },
      { cluster: -1, middle: near([40, 40.5, 41]) },
    ],
  });
});

test('a component names the features that weigh most in it', async () => {
  const [[, a], [, b], [, c]] = noise(300, 3);
  const { axes } = await embedded(
    { b, a, c, against: a.map((value) => -2 * Number(value)) },
    {},
    { scale: 'none' },
  );
  const [first, second] = axes[0].loadings!;
  expect(first).toEqual({ name: 'against', weight: expect.closeTo(2 / Math.sqrt(5), 1) });
  expect(second).toEqual({ name: 'a', weight: expect.closeTo(-1 / Math.sqrt(5), 1) });
});
