import { Random } from '../core/random';
import type { CodedColumn, Column, NumberColumn, Table } from '../table/table';
import type { GeneratorName, GeneratorSettings } from './catalog';
import { SHAPES, type Group, type Shape } from './shapes';

const FIVE_POINTS = [
  [0, 2],
  [0, 0],
  [1, 0],
  [5, 0],
  [5, 2],
];

const VALUES_PER_PAUSE = 1 << 14;

/** Yields wherever the work may be interrupted. */
export function* generating(
  name: GeneratorName,
  settings: GeneratorSettings,
): Generator<void, Table> {
  const table = (rows: number, columns: Column[]): Table => ({ name, rows, columns, notices: [] });
  if (name === 'drawn') return table(settings.points.length, planeColumns(settings.points));
  if (name === 'five') {
    const names = category('name', Int32Array.of(0, 1, 2, 3, 4), ['A', 'B', 'C', 'D', 'E']);
    return table(FIVE_POINTS.length, [...planeColumns(FIVE_POINTS), names]);
  }
  const random = new Random(settings.dataSeed);
  const columns = yield* drawColumns(SHAPES[name](settings, random), settings.n, random);
  return table(settings.n, name === 'uniform' ? columns.slice(0, -1) : columns);
}

export function generate(name: GeneratorName, settings: GeneratorSettings): Table {
  const work = generating(name, settings);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The coordinates and then the label, with the rows shuffled. */
function* drawColumns(
  { dims, groups }: Shape,
  rows: number,
  random: Random,
): Generator<void, Column[]> {
  const coordinates = Array.from({ length: dims }, () => new Float64Array(rows));
  const codes = new Int32Array(rows);
  const point = new Float64Array(dims);
  const rowsPerPause = Math.ceil(VALUES_PER_PAUSE / dims);
  let row = 0;
  const draw = (code: number, size: number, from: number): void => {
    for (let i = from; i < Math.min(size, from + rowsPerPause); i++, row++) {
      groups[code].place(point, (i + 0.5) / size);
      for (let j = 0; j < dims; j++) coordinates[j][row] = point[j];
      codes[row] = code;
    }
  };
  for (const [code, size] of groupSizes(groups, rows).entries()) {
    for (let from = 0; from < size; from += rowsPerPause) yield draw(code, size, from);
  }

  const order = random.permutation(rows);
  const unshuffled = new Float64Array(rows);
  const shuffle = (values: Float64Array | Int32Array): void => {
    unshuffled.set(values);
    for (let i = 0; i < rows; i++) values[i] = unshuffled[order[i]];
  };
  for (const values of [...coordinates, codes]) yield shuffle(values);
  const levels = groups.map(({ label }, code) => label ?? String(code));
  return [...coordinates.map(coordinate), category('label', codes, levels)];
}

/** Rows left over by rounding go to the first groups, as in scikit-learn. */
function groupSizes(groups: Group[], rows: number): number[] {
  const total = groups.reduce((sum, { weight }) => sum + weight, 0);
  const sizes = groups.map(({ weight }) => Math.floor((rows * weight) / total));
  const spare = rows - sizes.reduce((sum, size) => sum + size, 0);
  return sizes.map((size, index) => (index < spare ? size + 1 : size));
}

function planeColumns(points: number[][]): Column[] {
  return [0, 1].map((j) =>
    coordinate(
      Float64Array.from(points, (point) => point[j]),
      j,
    ),
  );
}

function coordinate(values: Float64Array, index: number): NumberColumn {
  return { type: 'number', name: `x${index + 1}`, named: true, missing: 0, values };
}

function category(name: string, codes: Int32Array, levels: string[]): CodedColumn {
  return { type: 'category', name, named: true, missing: 0, codes, levels };
}
