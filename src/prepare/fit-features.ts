import { mean as average } from 'd3-array';
import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import type { CodedColumn, Column, NumberColumn } from '../table/table';
import { inBlocks } from '../core/blocks';
import { MAX_LEVELS } from './columns';
import { byColumn } from './orders';
import type { Feature, LevelFeature, NumberFeature, OrderedFeature, Resolved } from './prepared';
import { gather } from './rows';
import { momentsOf, quantileOf, signedLog, type Moments } from './statistics';
import { MAX_MAGNITUDE } from './transform';

/** How one column is to be treated. */
interface Treatment {
  scale: Resolved['scale'];
  fills: boolean;
  log: boolean;
  rare: boolean;
  /** For an ordered column, whose cells are their places among these. */
  levels: string[] | undefined;
}

/** Works out each column's fill, scaling and weight from the rows that will be clustered. */
export async function fitFeatures(
  columns: Column[],
  tableRows: Int32Array,
  settings: Resolved & { fills: boolean },
  pace: Pace,
): Promise<Feature[]> {
  const [logged, rare] = [new Set(settings.log), new Set(settings.rare)];
  const orders = byColumn(settings.order);
  const treatmentOf = ({ name }: Column): Treatment => ({
    scale: settings.scale,
    fills: settings.fills,
    log: logged.has(name),
    rare: rare.has(name),
    levels: orders.get(name),
  });

  const scratch = new Float64Array(tableRows.length);
  const numbers = new Map<Column, NumberFeature | OrderedFeature>();
  const variances: number[] = [];
  for (const column of columns) {
    if (column.type !== 'number') continue;
    const treatment = treatmentOf(column);
    const { feature, variance } = await fitNumber(column, tableRows, treatment, scratch, pace);
    numbers.set(column, feature);
    if (variance > 0) variances.push(variance);
  }

  let typicalVariance = average(variances) ?? 1;
  if (settings.scale === 'common' || settings.scale === 'rows') {
    for (const feature of numbers.values()) {
      if (settings.scale === 'rows') feature.byRow = true;
      else feature.spread = Math.sqrt(typicalVariance);
    }
    typicalVariance = 1;
  }

  const features: Feature[] = [];
  for (const column of columns) {
    if (column.type === 'number') features.push(numbers.get(column)!);
    else features.push(...fitLevels(column, tableRows, treatmentOf(column), typicalVariance));
    if (pace.due()) await pace.rest();
  }
  return features;
}

/** Also gives the column's variance once scaled. */
async function fitNumber(
  { name: column, values: cells }: NumberColumn,
  tableRows: Int32Array,
  { scale, fills, log, rare, levels }: Treatment,
  values: Float64Array,
  pace: Pace,
): Promise<{ feature: NumberFeature | OrderedFeature; variance: number }> {
  const present = gather(cells, tableRows, values);
  if (pace.due()) await pace.rest();
  if (present === 0 && tableRows.length > 0) throw new Problem('features.emptyColumn', { column });

  const median = fills && present > 0 ? quantileOf(values.subarray(0, present), 0.5) : null;
  // The median of ranks may lie between two answers.
  const fill = levels && median !== null ? Math.floor(median) : median;
  if (fill !== null) values.fill(fill, present);
  await inBlocks(log ? values.length : 0, 4, pace, (from, to) => {
    for (let i = from; i < to; i++) values[i] = signedLog(values[i]);
  });

  const moments = momentsOf(values);
  if (Math.max(moments.max, -moments.min) > MAX_MAGNITUDE) {
    throw new Problem('features.tooLarge', { column });
  }
  const [offset, width] = await scaling(present > 0 ? scale : 'none', values, moments, pace);
  const usesDeparture = rare && (scale === 'standard' || scale === 'robust');
  // As in scikit-learn, a column without spread is only shifted.
  const spread = (usesDeparture ? typicalDeparture(values) : width) || 1;
  const scaled = { column, offset, spread };
  return {
    feature: levels
      ? { type: 'ordered', ...scaled, levels, fill: fill === null ? null : levels[fill - 1] }
      : { type: 'number', column, log, fill, offset, spread },
    variance: moments.variance / spread ** 2,
  };
}

/** How far from the median the other values lie. Unlike a deviation, it does not shrink with them. */
function typicalDeparture(values: Float64Array): number {
  const usual = quantileOf(values, 0.5);
  const others = values.filter((value) => value !== usual);
  return Math.sqrt(average(others, (value) => (value - usual) ** 2) ?? 0);
}

async function scaling(
  scale: Resolved['scale'],
  values: Float64Array,
  { min, max, mean, variance }: Moments,
  pace: Pace,
): Promise<[offset: number, spread: number]> {
  if (scale === 'none' || scale === 'rows') return [0, 1];
  if (scale === 'common') return [mean, 1];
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
  { fills, rare }: Treatment,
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
  // Rows that differ in a rare category differ in two features, and lie one deviation apart.
  const weight = used.length > 1 ? Math.sqrt(variance / (rare ? 2 : unweighted)) : 1;
  const fill = fills ? levels[commonest] : null;
  return used.map((code) => ({ type: 'level', column: name, level: levels[code], weight, fill }));
}
