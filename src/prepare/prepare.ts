import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import type { Column, NumberColumn, Table } from '../table/table';
import { type Chosen, chooseColumns } from './choose-columns';
import { chooseRows } from './choose-rows';
import { columnsNamed, distinctUpTo } from './columns';
import { decide } from './decide';
import { decisionsOf } from './decisions';
import { gatherEvidence } from './evidence';
import { fitFeatures } from './fit-features';
import { repeatedId } from './group';
import { isGrouped } from './groups';
import { knownLabels } from './known-labels';
import { byScale, ranksOf } from './orders';
import { findPlaces, onGlobe, partOf, sphereFeatures } from './places';
import type { Feature, FeatureSettings, Prepared, Resolved } from './prepared';
import { titleColumnOf } from './roles';
import { filledSeries, findSeries } from './series';
import { scaleRows } from './transform';

/** A rating from 0 to 10 has this many values. */
const FEW_VALUES = 11;

export async function prepare(
  given: Table,
  settings: FeatureSettings,
  pace: Pace,
): Promise<Prepared> {
  const chosen = chooseColumns(given, settings);
  const { table, label, roles, sphere } = chosen;
  if (chosen.columns.length === 0) return withoutFeatures(chosen, settings);
  const read = chosen.columns.map((column) => asClustered(column, chosen));
  // A median of latitudes and one of longitudes is no place that the row has been.
  const missing = sphere ? 'drop' : settings.missing;
  const rows = await chooseRows(table.rows, read, { ...settings, missing }, pace);
  const { tableRows, mostMissing } = rows;
  const fills = rows.missing === 'median' || mostMissing !== null;

  const series = findSeries(chosen.columns);
  // A link that asks for the median and says no more gets it, in a series too.
  const byDefault = settings.missing === 'median' || settings.defaults ? 'median' : 'neighbours';
  const fill = series && (settings.fill ?? byDefault);
  const steps = fills && fill === 'neighbours' ? series! : [];
  const sources = new Map(read.map((column) => [column.name, column]));
  const unfilled = steps.map((name) => sources.get(name) as NumberColumn);
  for (const column of await filledSeries(unfilled, pace)) sources.set(column.name, column);
  const columns = [...sources.values()];

  const resolved: Resolved = {
    columns: [...sources.keys()],
    label: label?.name ?? '',
    ...(await chooseScaling(chosen, columns, tableRows, series, settings, pace)),
    missing: rows.missing,
    fill,
    order: byScale(chosen.orders),
    type: [
      ...(settings.type ?? []),
      ...chosen.kinds
        .filter((name) => sources.has(name))
        .map((name): Resolved['type'][number] => [name, 'category']),
    ],
    omit: rows.omit,
  };
  const features = sphere
    ? sphereFeatures(sphere, resolved.columns)
    : withSteps(await fitFeatures(columns, tableRows, { ...resolved, fills }, pace), steps);

  const featureColumns = features.map(({ column }) => sources.get(column)!);
  const places = sphere ?? findPlaces(chosen.columns) ?? findPlaces(table.columns);
  const repeated = isGrouped(table) ? null : await repeatedId(table, pace);
  return {
    table,
    matrix: await scaleRows(featureColumns, features, tableRows, pace),
    features,
    discrete: features.map((feature, j) => isDiscrete(feature, featureColumns[j])),
    mostMissing,
    tableRows,
    roles,
    known: label ? await knownLabels(label, tableRows, pace) : null,
    titleColumn: titleColumnOf(table),
    places,
    series,
    resolved,
    notices: decisionsOf({ settings, chosen, rows, resolved, places, series, repeated }),
  };
}

/** Such a table still opens, so that the user can see its columns and choose among them. */
function withoutFeatures(
  { table, roles, label }: Chosen,
  { type = [] }: FeatureSettings,
): Prepared {
  const lists = { columns: [], log: [], rare: [], order: [], omit: [] };
  return {
    table,
    matrix: { rows: 0, dims: 0, values: new Float64Array() },
    features: [],
    discrete: [],
    mostMissing: null,
    tableRows: new Int32Array(),
    roles,
    known: null,
    titleColumn: null,
    places: null,
    series: null,
    resolved: {
      ...lists,
      label: label?.name ?? '',
      scale: 'standard',
      missing: 'few',
      fill: null,
      type,
    },
    notices: [],
  };
}

/** Ordered levels are clustered as their ranks, and places only where they are on the globe. */
function asClustered(column: Column, { orders, sphere }: Chosen): Column {
  if (sphere) return onGlobe(column as NumberColumn, partOf({ ...sphere, column: column.name }));
  const levels = orders.get(column.name);
  return levels?.length ? ranksOf(column, levels) : column;
}

async function chooseScaling(
  { table, orders, sphere }: Chosen,
  columns: Column[],
  tableRows: Int32Array,
  series: string[] | null,
  { scale, log, rare = [] }: FeatureSettings,
  pace: Pace,
): Promise<Pick<Resolved, 'scale' | 'log' | 'rare'>> {
  if (sphere) return { scale: 'sphere', log: [], rare: [] };
  const numbers = columns.filter(({ type }) => type === 'number');
  if (scale === 'rows' && numbers.length < 2) throw new Problem('features.rowsNeedColumns');
  const amounts = numbers.filter(({ name }) => !orders.has(name));
  const among = (eligible: Column[], names: string[]): string[] => {
    const wanted = new Set(names);
    return eligible.map(({ name }) => name).filter((name) => wanted.has(name));
  };
  const named = (parameter: string, names: string[]): string[] =>
    columnsNamed(table, parameter, names).map(({ name }) => name);
  const asked = {
    log: among(amounts, named('log', log)),
    rare: among(columns, named('rare', rare)),
  };
  if (scale !== 'auto') return { scale, ...asked };

  const evidence = await gatherEvidence(columns, tableRows, pace);
  const choices = decide(evidence, series ?? [], log.length > 0 ? asked.log : null);
  return {
    scale: choices.scale,
    log: among(amounts, choices.log),
    rare: rare.length > 0 ? asked.rare : choices.rare,
  };
}

function withSteps(features: Feature[], series: string[]): Feature[] {
  const steps = new Map(series.map((name, step) => [name, step]));
  return features.map((feature) =>
    steps.has(feature.column) ? { ...feature, step: steps.get(feature.column) } : feature,
  );
}

function isDiscrete(feature: Feature, column: Column): boolean {
  if (column.type !== 'number') return true;
  if (feature.type === 'sphere' || 'byRow' in feature) return false;
  const { values } = column;
  return feature.type === 'ordered' || distinctUpTo(values, FEW_VALUES) <= values.length / 2;
}
