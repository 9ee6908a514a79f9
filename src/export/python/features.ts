import { literal } from '../../core/python-literal';
import { DEGREE_LIMITS, EARTH_RADIUS } from '../../prepare/places';
import type { Feature } from '../../prepare/prepared';
import { type Input, isByRow, scalingOf, seriesOf } from '../inputs';
import type { Model } from '../model';

const SIGNED_LOG = `def signed_log(values):
    return np.sign(values) * np.log1p(np.abs(values))`;

const INTERPOLATE = `def interpolate(series):
    """Fills each gap between the nearest present cells on either side, or else from the nearest."""
    steps = np.arange(series.shape[1])
    places = np.where(np.isnan(series), np.nan, steps)
    (a, start), (b, end) = (
        [fill(pd.DataFrame(each), axis=1).to_numpy() for each in (series, places)]
        for fill in (pd.DataFrame.ffill, pd.DataFrame.bfill)
    )
    with np.errstate(invalid="ignore"):
        between = a + (b - a) * (steps - start) / (end - start)
    return np.where(np.isnan(between), np.where(np.isnan(a), b, a), between)`;

const STANDARDISE_ROWS = `def standardise_rows(X):
    """A row whose values are all equal becomes zeros."""
    centered = X - (sum(X.T) / X.shape[1])[:, None]
    deviation = np.sqrt(sum((centered**2).T) / X.shape[1])
    return centered / np.where(X.min(axis=1) < X.max(axis=1), deviation, np.inf)[:, None]`;

const ON_SPHERE = `def on_sphere(latitude, longitude):
    """In kilometres from the Earth's centre."""
    north, east = np.radians(latitude), np.radians(longitude)
    return ${EARTH_RADIUS} * np.array([np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)])`;

const cell = (column: string): string => `values[${literal(column)}]`;

function valueOf(feature: Feature, input: Input): string {
  const value = cell(feature.column);
  switch (feature.type) {
    case 'number':
      return feature.log ? `signed_log(${value})` : value;
    case 'ordered':
      return `${value} + 1`;
    case 'level': {
      const level = input.type === 'category' && input.levels.indexOf(feature.level);
      return `${literal(feature.weight)} * (${value} == ${level})`;
    }
    case 'sphere':
      return `on_sphere(${cell(feature.latitude)}, ${cell(feature.longitude)})[${feature.axis}]`;
  }
}

/** The part of the script that defines `prepare(values)`. */
export function featuresCode(model: Model, inputs: Input[]): string[] {
  const { features, mostMissing, projection } = model;
  const inputOf = new Map(inputs.map((input) => [input.column, input]));
  const series = seriesOf(features);
  const shaped = features.flatMap((feature, j) => (isByRow(feature) ? j : []));
  const place = features.find((feature) => feature.type === 'sphere');
  const scalings = features.map(scalingOf);
  const lines = [
    'cells = np.column_stack([values[name] for name in COLUMNS])',
    '# What a missing cell takes, by column. NaN leaves its row out.',
    `fills = np.array(${literal(inputs.map(({ fill }) => fill))}, dtype=float)`,
    'kept = ~np.isnan(cells[:, np.isnan(fills)]).any(axis=1)',
    mostMissing !== null && `kept &= np.isnan(cells).sum(axis=1) <= ${mostMissing}`,
    place &&
      `kept &= (np.abs(${cell(place.latitude)}) <= ${DEGREE_LIMITS.latitude}) & (np.abs(${cell(place.longitude)}) <= ${DEGREE_LIMITS.longitude})`,
    'cells = cells[kept]',
    series.length > 0 && [
      `series = ${literal(series)}`,
      'cells[:, series] = interpolate(cells[:, series])',
    ],
    'values = dict(zip(COLUMNS, np.where(np.isnan(cells), fills, cells).T))',
    'X = np.column_stack([',
    features.map((feature) => `    ${valueOf(feature, inputOf.get(feature.column)!)},`),
    ']).astype(float)',
    shaped.length > 0 && [
      `by_row = ${literal(shaped)}`,
      'X[:, by_row] = standardise_rows(X[:, by_row])',
    ],
    `offsets = ${literal(scalings.map(({ offset }) => offset))}`,
    `spreads = ${literal(scalings.map(({ spread }) => spread))}`,
    'X = (X - np.array(offsets, dtype=float)) / np.array(spreads, dtype=float)',
    projection && [
      '# The principal components.',
      `X = (X - ${literal(projection.mean)}) @ np.array(${literal(projection.axes)}).T`,
    ],
    'return X, np.flatnonzero(kept)',
  ];
  const prepare = `def prepare(values):
    """The rows as points in the space that was clustered, and which rows those are."""
${lines
  .flatMap((line) => line || [])
  .map((line) => `    ${line}`)
  .join('\n')}`;
  return [
    features.some((feature) => feature.type === 'number' && feature.log) && SIGNED_LOG,
    series.length > 0 && INTERPOLATE,
    shaped.length > 0 && STANDARDISE_ROWS,
    place && ON_SPHERE,
    prepare,
  ].flatMap((part) => part || []);
}
