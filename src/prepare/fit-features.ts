import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import type { CodedColumn, Column, NumberColumn } from '../table/table';
import { inBlocks } from '../core/blocks';
import type { Feature, LevelFeature, NumberFeature, Prepared, Scaling } from './prepared';
import { momentsOf, quantileOf, type Moments } from './statistics';
import { MAX_MAGNITUDE, signedLog } from './transform';

const MAX_LEVELS = 50;

type Settings = Prepared['resolved'];

/** Works out each column's fill, scaling and weight from the rows that will be clustered. */
export async function fitFeatures(
  columns: Column[],
  tableRows: Int32Array,
  settings: Settings,
  pace: Pace,
): Promise<Feature[]> {
  const scratch = new Float64Array(tableRows.length);
  const numbers = new Map<Column, NumberFeature>();
  const variances: number[] = [];
  for (const column of columns) {
    if (column.type !== 'number') continue;
    const { feature, variance } = await fitNumber(column, tableRows, settings, scratch, pace);
    numbers.set(column, feature);
    if (variance > 0) variances.push(variance);
  }

  const typicalVariance = variances.reduce((sum, value) => sum + value, 0) / variances.length || 1;
  const features: Feature[] = [];
  for (const column of columns) {
    if (column.type === 'number') features.push(numbers.get(column)!);
    else features.push(...fitLevels(column, tableRows, settings, typicalVariance));
    if (pace.due()) await pace.rest();
  }
  return features;
}

/** Also gives the column's variance once scaled. */
async function fitNumber(
  column: NumberColumn,
  tableRows: Int32Array,
  settings: Settings,
  values: Float64Array,
  pace: Pace,
): Promise<{ feature: NumberFeature; variance: number }> {
  const present = gather(column.values, tableRows, values);
  if (pace.due()) await pace.rest();
  if (present === 0 && tableRows.length > 0) {
    throw new Problem('features.emptyColumn', { column: column.name });
  }

  const fills = settings.missing === 'median' && present > 0;
  const fill = fills ? quantileOf(values.subarray(0, present), 0.5) : null;
  if (fill !== null) values.fill(fill, present);
  const log = settings.log.includes(column.name);
  await inBlocks(log ? values.length : 0, 4, pace, (from, to) => {
    for (let i = from; i < to; i++) values[i] = signedLog(values[i]);
  });

  const moments = momentsOf(values);
  if (Math.max(moments.max, -moments.min) > MAX_MAGNITUDE) {
    throw new Problem('features.tooLarge', { column: column.name });
  }
  const [offset, width] = await scaling(
    present > 0 ? settings.scale : 'none',
    values,
    moments,
    pace,
  );
  // As in scikit-learn, a column without spread is only shifted.
  const spread = width > 0 ? width : 1;
  return {
    feature: { type: 'number', column: column.name, log, fill, offset, spread },
    variance: moments.variance / spread ** 2,
  };
}

/** Copies the rows' values that are not missing to the start of `values`, and counts them. */
function gather(cells: Float64Array, rows: Int32Array, values: Float64Array): number {
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const cell = cells[rows[i]];
    if (!Number.isNaN(cell)) values[count++] = cell;
  }
  return count;
}

async function scaling(
  scale: Scaling,
  values: Float64Array,
  { min, max, mean, variance }: Moments,
  pace: Pace,
): Promise<[offset: number, spread: number]> {
  if (scale === 'none') return [0, 1];
  if (scale === 'standard') return [mean, Math.sqrt(variance)];
  if (scale === 'minmax') return [min, max - min];
  const quartiles: number[] = [];
  for (const share of [0.25, 0.5, 0.75]) {
    if (pace.due()) await pace.rest();
    quartiles.push(quantileOf(values, share));
  }
  return [quartiles[1], quartiles[2] - quartiles[0]];
}

/** One feature per level, weighted so that together they have the given variance. */
function fitLevels(
  { name, codes, levels }: CodedColumn,
  tableRows: Int32Array,
  settings: Settings,
  variance: number,
): LevelFeature[] {
  const counts = new Int32Array(levels.length);
  let missing = 0;
  for (let i = 0; i < tableRows.length; i++) {
    const code = codes[tableRows[i]];
    if (code < 0) missing++;
    else counts[code]++;
  }
  const used = [...counts.keys()].filter((code) => counts[code] > 0);
  if (used.length === 0) throw new Problem('features.emptyColumn', { column: name });
  if (used.length > MAX_LEVELS) {
    throw new Problem('features.tooManyLevels', {
      column: name,
      levels: used.length,
      limit: MAX_LEVELS,
    });
  }

  const commonest = used.reduce((best, code) => (counts[code] > counts[best] ? code : best));
  counts[commonest] += missing;
  const unweighted = used.reduce((rest, code) => rest - (counts[code] / tableRows.length) ** 2, 1);
  const weight = used.length > 1 ? Math.sqrt(variance / unweighted) : 1;
  const fill = settings.missing === 'median' ? levels[commonest] : null;
  return used.map((code) => ({ type: 'level', column: name, level: levels[code], weight, fill }));
}
