import type { Metric } from '../core/distance';
import { categoryOf, spellingsOf, type Category } from '../prepare/levels';
import type { Feature, NumberFeature } from '../prepare/prepared';
import { MissingMarkers } from '../table/cells/missing';
import { addedColumns } from './added-columns';
import type { Model } from './model';
import { DIALECTS, type Dialect, type SqlDialect } from './sql-dialects';

const ROW = 'clusterlens_row';
/** Longer sums are bracketed in runs of this many, since parsers limit how deep a sum can go. */
const TERMS_PER_RUN = 64;
const WIDEST_PRODUCTS = 16;

/**
 * A query that returns the rows of a table with their cluster and its name. `columnNames` are the
 * table's, so that the added columns get names of their own. Dots in `table` part schema from name.
 * No users' text goes in a comment.
 */
export function sqlQuery(
  model: Model,
  name: SqlDialect,
  columnNames: string[],
  table = '',
): string {
  const { features, centers, metric } = model;
  const sql = DIALECTS[name];
  const path = table
    .split('.')
    .map((part) => part.trim())
    .filter(Boolean);
  const source = path.map((part) => sql.identifier(part)).join('.');
  const markers = new MissingMarkers(model.missingMarkers).numbers;
  const sources = features.filter(({ column }, j) => features[j - 1]?.column !== column);
  const sourceOf = new Map(sources.map(({ column }, index) => [column, `c${index}`]));

  const step = (title: string, columns: string[], from: string, row = 'original'): string =>
    `${title} AS (\n  SELECT\n    ${[row, ...columns].join(',\n    ')}\n  FROM ${from}${sql.fence}\n)`;
  const cells = sources.map((feature, index) => {
    if (feature.type === 'sphere') throw new Error('This feature cannot be exported yet.');
    const cell = `${ROW}.${sql.identifier(feature.column)}`;
    const value =
      feature.type === 'number'
        ? numberCell(sql, cell, feature, markers)
        : levelCell(sql, cell, categoryOf(features, feature));
    return `${value} AS c${index}`;
  });
  const scaled = features.map(
    (feature, j) =>
      `${scaledValue(sql, sourceOf.get(feature.column)!, feature, features)} AS f${j}`,
  );
  const distances = centers.map(
    (center, cluster) => `${distanceTo(center, metric)} AS d${cluster}`,
  );
  // Spark's LEAST needs two arguments. The first WHEN to match wins, so ties go to the lowest cluster.
  const least = centers.length > 1 ? `LEAST(${centers.map((_, c) => `d${c}`).join(', ')})` : 'd0';
  const nearest = caseOf(
    least,
    centers.map((_, cluster) => [`d${cluster}`, cluster]),
  );
  const named = caseOf(
    'nearest',
    model.names.map((text, cluster) => [cluster, sql.string(text)]),
  );
  const [clusterColumn, nameColumn] = addedColumns(columnNames).map((text) => sql.identifier(text));

  return `-- Made by Clusterlens for ${sql.title}.${source ? '' : ' Replace your_table with the name of your table.'}
-- Each row gets the cluster of its nearest centre, or NULL if it lacks a value that is needed.
WITH ${[
    step(
      'clusterlens_cells',
      cells,
      `${source || 'your_table'} AS ${ROW}`,
      `${sql.pack(ROW)} AS original`,
    ),
    step('clusterlens_scaled', scaled, 'clusterlens_cells'),
    step('clusterlens_distances', distances, 'clusterlens_scaled'),
    step('clusterlens_assigned', [`${nearest} AS nearest`], 'clusterlens_distances'),
  ].join(',\n')}
SELECT
  ${sql.unpack('original')},
  nearest AS ${clusterColumn},
  ${named} AS ${nameColumn}
FROM clusterlens_assigned;
`;
}

/** With an exponent, a literal is a double and not a decimal that could overflow. */
function double(value: number): string {
  const text = String(value);
  return text.includes('e') ? text : `${text}e0`;
}

function less(term: string, value: number): string {
  return `${term} ${value < 0 ? '+' : '-'} ${double(Math.abs(value))}`;
}

function caseOf(
  subject: string,
  branches: [when: string | number, then: string | number][],
): string {
  return `CASE ${subject} ${branches.map(([when, then]) => `WHEN ${when} THEN ${then}`).join(' ')} END`;
}

/** NaN and words such as NA are missing. Digits that are no number fail, and are not filled. */
function numberCell(
  sql: Dialect,
  cell: string,
  { fill }: NumberFeature,
  markers: number[],
): string {
  const value = markers.reduce(
    (inner, marker) => `NULLIF(${inner}, ${double(marker)})`,
    `CASE WHEN ${sql.hasDigit(cell)} THEN CAST(${cell} AS ${sql.doubleType}) END`,
  );
  return fill === null ? value : `COALESCE(${value}, ${double(fill)})`;
}

/** The index of the cell's level. */
function levelCell(sql: Dialect, cell: string, category: Category): string {
  const { levels, fill, caseless } = category;
  // Databases load yes/no and t/f columns as booleans.
  const booleans = levels.flatMap((level, index): [string, number][] =>
    /^(yes|no|t|f)$/i.test(level) ? [[String(/^[yt]/i.test(level)), index]] : [],
  );
  const key = (text: string): string => (caseless ? `LOWER(${text})` : text);
  const value = caseOf(
    key(`TRIM(CAST(${cell} AS ${sql.textType}))`),
    [...spellingsOf(category), ...booleans].map(([text, index]) => [key(sql.string(text)), index]),
  );
  return fill === null ? value : `COALESCE(${value}, ${levels.indexOf(fill)})`;
}

function scaledValue(sql: Dialect, cell: string, feature: Feature, features: Feature[]): string {
  if (feature.type === 'level') {
    const index = categoryOf(features, feature).levels.indexOf(feature.level);
    const weight = `CAST(${double(feature.weight)} AS ${sql.doubleType})`;
    return `CASE WHEN ${cell} = ${index} THEN ${weight} WHEN ${cell} <> ${index} THEN 0e0 END`;
  }
  if (feature.type !== 'number') throw new Error('This feature cannot be exported yet.');
  const value = feature.log ? `SIGN(${cell}) * LN(1e0 + ABS(${cell}))` : cell;
  return `(${less(value, feature.offset)}) / ${double(feature.spread)}`;
}

/** An expression that orders the centres as their distances do. */
function distanceTo(center: number[], metric: Metric): string {
  if (metric === 'cosine') {
    const length = Math.hypot(...center) || 1;
    return sum(center.map((value, j) => `${double(-value / length)} * f${j}`));
  }
  const gaps = center.map((value, j) => less(`f${j}`, value));
  if (metric === 'manhattan') return sum(gaps.map((gap) => `ABS(${gap})`));
  // A product runs faster than POWER, but thousands of repeated terms are slow to plan.
  const wide = gaps.length > WIDEST_PRODUCTS;
  return sum(gaps.map((gap) => (wide ? `POWER(${gap}, 2)` : `(${gap}) * (${gap})`)));
}

function sum(terms: string[]): string {
  if (terms.length <= TERMS_PER_RUN) return terms.join(' + ');
  const runs: string[] = [];
  for (let from = 0; from < terms.length; from += TERMS_PER_RUN) {
    runs.push(`(${sum(terms.slice(from, from + TERMS_PER_RUN))})`);
  }
  return sum(runs);
}
