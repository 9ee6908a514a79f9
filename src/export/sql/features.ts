import { DEGREE_LIMITS, EARTH_RADIUS } from '../../prepare/places';
import type { Feature } from '../../prepare/prepared';
import { type Input, isByRow, scalingOf, seriesOf } from '../inputs';
import type { Model, Projection } from '../model';
import type { Dialect } from './dialects';
import { across, caseOf, double, less, numbered, type Step, sum, unchanged } from './expressions';

/** For each cell of a series, what to try when it is missing: the line between its neighbours, then each alone. */
function interpolated({ features, mostMissing }: Model): Map<number, string[]> {
  const series = seriesOf(features).map((at, step) => ({ cell: `c${at}`, at, step }));
  const reach = mostMissing ?? series.length;
  const nearestOf = (side: typeof series): { value: string; step: string } => ({
    value: across(
      'COALESCE',
      side.map(({ cell }) => cell),
    ),
    step: across(
      'COALESCE',
      side.map(({ cell, step }) => `(0 * ${cell} + ${step})`),
    ),
  });
  return new Map(
    series.map(({ at, step }) => {
      const before = series.slice(Math.max(0, step - reach), step).reverse();
      const after = series.slice(step + 1, step + 1 + reach);
      const sides = [before, after].filter(({ length }) => length > 0).map(nearestOf);
      const alone = sides.map(({ value }) => value);
      if (sides.length < 2) return [at, alone];
      const [a, b] = sides;
      const rise = `(${b.value} - ${a.value}) * (${step} - ${a.step}) / (${b.step} - ${a.step})`;
      return [at, [`${a.value} + ${rise}`, ...alone]];
    }),
  );
}

/** From the cells `c0`, `c1`…, the values `v0`, `v1`… with gaps filled, and whether the row is `kept`. */
export function fillingStep(model: Model, inputs: Input[]): Step {
  const { features, mostMissing } = model;
  const conditions = inputs.flatMap(({ fill }, at) => (fill === null ? `c${at} IS NOT NULL` : []));
  if (mostMissing !== null) {
    const gaps = inputs.map((_, at) => caseOf('', [[`c${at} IS NULL`, 1]], '0'));
    conditions.push(`${sum(gaps)} <= ${mostMissing}`);
  }
  const place = features.find((feature) => feature.type === 'sphere');
  for (const part of place ? (['latitude', 'longitude'] as const) : []) {
    const at = inputs.findIndex(({ column }) => column === place![part]);
    conditions.push(`ABS(c${at}) <= ${DEGREE_LIMITS[part]}`);
  }
  const neighbors = interpolated(model);
  const filled = inputs.map(({ fill }, at) =>
    fill === null
      ? `c${at}`
      : across('COALESCE', [`c${at}`, ...(neighbors.get(at) ?? []), double(fill)]),
  );
  return {
    title: 'filled',
    columns: [[conditions.join(' AND ') || 'TRUE', 'kept'], ...numbered('v', filled)],
  };
}

function valueOf(
  sql: Dialect,
  feature: Feature,
  input: Input,
  filledOf: (column: string) => string,
): string {
  const cell = filledOf(feature.column);
  const exact = (value: number): string => `CAST(${double(value)} AS ${sql.doubleType})`;
  switch (feature.type) {
    case 'number':
      return feature.log ? `SIGN(${cell}) * LN(1e0 + ABS(${cell}))` : cell;
    case 'ordered':
      return `${cell} + ${exact(1)}`;
    case 'level': {
      const level = input.type === 'category' && input.levels.indexOf(feature.level);
      return caseOf('', [[`${cell} = ${level}`, exact(feature.weight)]], '0e0');
    }
    case 'sphere': {
      const [north, east] = [feature.latitude, feature.longitude].map(
        (column) => `(${filledOf(column)} * ${double(Math.PI / 180)})`,
      );
      const unit = [`COS${north} * COS${east}`, `COS${north} * SIN${east}`, `SIN${north}`];
      return `${double(EARTH_RADIUS)} * (${unit[feature.axis]})`;
    }
  }
}

/** Steps that end in each row's `mean` and `deviation` over these of its values. */
function rowStatistics(values: Step['columns'], shaped: string[]): Step[] {
  const carried = unchanged(values);
  const count = double(shaped.length);
  const squares = shaped.map((name) => `(${name} - mean) * (${name} - mean)`);
  const varies = `${across('LEAST', shaped)} < ${across('GREATEST', shaped)}`;
  const deviation = caseOf('', [[varies, `SQRT((${sum(squares)}) / ${count})`]]);
  return [
    { title: 'values', columns: values },
    { title: 'means', columns: [...carried, [`(${sum(shaped)}) / ${count}`, 'mean']] },
    { title: 'deviations', columns: [...carried, ['mean', 'mean'], [deviation, 'deviation']] },
  ];
}

function projectionStep({ mean, axes }: Projection): Step {
  const along = (axis: number[]): string =>
    sum(axis.map((weight, j) => `${double(weight)} * (${less(`s${j}`, mean[j])})`));
  return { title: 'components', columns: numbered('f', axes.map(along)) };
}

/** From the filled cells `v0`, `v1`…, the point `f0`, `f1`… in the space that was clustered. */
export function scalingSteps(
  sql: Dialect,
  { features, projection }: Model,
  inputs: Input[],
): Step[] {
  const places = new Map(inputs.map(({ column }, at) => [column, at]));
  const filledOf = (column: string): string => `v${places.get(column)}`;
  let values = features.map((feature) =>
    valueOf(sql, feature, inputs[places.get(feature.column)!], filledOf),
  );
  const shaped = features.flatMap((feature, j) => (isByRow(feature) ? `u${j}` : []));
  const steps = shaped.length > 0 ? rowStatistics(numbered('u', values), shaped) : [];
  if (shaped.length > 0) {
    values = features.map((feature, j) =>
      isByRow(feature) ? `COALESCE((u${j} - mean) / deviation, 0e0)` : `u${j}`,
    );
  }
  const scaled = features.map((feature, j) => {
    const { offset, spread } = scalingOf(feature);
    if (offset === 0 && spread === 1) return values[j];
    return `(${less(values[j], offset)}) / ${double(spread)}`;
  });
  steps.push({ title: 'scaled', columns: numbered(projection ? 's' : 'f', scaled) });
  return projection ? [...steps, projectionStep(projection)] : steps;
}
