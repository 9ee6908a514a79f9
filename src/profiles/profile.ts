import type { Pace } from '../core/pace';
import { columnFinder, namesRows } from '../prepare/columns';
import { byColumn, ranksOf } from '../prepare/orders';
import type { ColumnRole } from '../prepare/prepared';
import type { Message } from '../messages/message';
import { NOISE } from '../methods/run';
import type { Column, NumberColumn } from '../table/table';
import { type CategoryProfile, profileCategories } from './categories';
import { type Clustered, type Group, type Grouping, groupingOf } from './groups';
import { holdsQuantities, levelsOf } from './levels';
import { type NumberProfile, profileNumbers } from './numbers';
import { placeTrait, whereaboutsOf } from './places';
import { type ShapeColumn, shapeReader, shapeTraits } from './shapes';
import { type Amount, amountsAmong } from './totals';
import { describe, keepStrongest, shortNames, type Trait, traitOf } from './traits';

const MOST_COLUMNS = 100;
const MOST_AMOUNTS = 8;
const COUNTED_LEVELS = 256;

export type ColumnProfile = (NumberProfile | CategoryProfile) & {
  name: string;
  /** The clustering used this column. */
  used: boolean;
};

export interface GroupProfile extends Group {
  /** From the columns used, in the table's order. */
  traits: Trait[];
  /** Such as "high income, low spending". */
  description: Message;
}

export interface Profile {
  groups: GroupProfile[];
  /** Those that separate the clusters best, best first. */
  columns: ColumnProfile[];
  /** How many columns were ranked. */
  ranked: number;
  /** In the table's order. */
  amounts: Amount[];
}

function isWorthProfiling({ type }: Column, { role, reason }: ColumnRole): boolean {
  if (role !== 'ignored') return true;
  return (type === 'number' || type === 'category') && !namesRows(reason);
}

/** A column's profile for the tables, and the one that its traits come from. */
type Profiles = [
  shown: NumberProfile | CategoryProfile,
  described: NumberProfile | CategoryProfile,
];

/** An ordered column is shown by its answers, and compared by their ranks. */
async function profileOrdered(
  column: Column,
  levels: string[],
  grouping: Grouping,
  pace: Pace,
): Promise<Profiles> {
  const { values } = ranksOf(column, levels);
  const ranks = await profileNumbers(values, false, grouping, pace);
  const codes = grouping.tableRows.map((row) => (values[row] || 0) - 1);
  const answers = await profileCategories({ names: levels, codes }, grouping, pace);
  return [
    { ...answers, separation: ranks.separation, scores: ranks.scores },
    { ...ranks, levels },
  ];
}

/** Shares of a total mean nothing where a part of it is negative. A series counts by its last step. */
function amountsOf({ table, prepared: { series } }: Clustered, columns: ColumnProfile[]): Amount[] {
  const summed = new Map(
    columns.flatMap((column) => {
      if (column.type !== 'number' || !(column.total > 0) || Math.min(...column.totals) < 0)
        return [];
      const { name, measure, total, totals } = column;
      return [[columnFinder(table)(name) as NumberColumn, { name, measure, total, totals }]];
    }),
  );
  const earlier = new Set(series?.slice(0, -1));
  return amountsAmong([...summed.keys()])
    .filter(({ name }) => !earlier.has(name))
    .slice(0, MOST_AMOUNTS)
    .map((column) => summed.get(column)!);
}

/** What each cluster is like, in every column that measures or classifies rows, used or not. */
export async function profileClusters(clustered: Clustered, pace: Pace): Promise<Profile> {
  const { table, prepared } = clustered;
  const grouping = groupingOf(clustered);
  const { groups, labels } = grouping;
  const logged = new Set(prepared.resolved.log);
  const orders = byColumn(prepared.resolved.order);
  const shapeOf = await shapeReader(clustered, pace);
  const short = shortNames(table.columns.map(({ name }) => name));
  const traits = groups.map((): Trait[] => []);
  const columns: ColumnProfile[] = [];
  const shapes: ShapeColumn[] = [];

  async function profilesOf(column: Column): Promise<Profiles> {
    const levels = orders.get(column.name);
    if (levels?.length) return profileOrdered(column, levels, grouping, pace);
    if (column.type !== 'number' || !holdsQuantities(column, prepared)) {
      const found = await levelsOf(column, prepared, COUNTED_LEVELS, pace);
      const profile = await profileCategories(found, grouping, pace);
      return [profile, profile];
    }
    const { unit, duration } = column.notation ?? {};
    const numbers = await profileNumbers(column.values, logged.has(column.name), grouping, pace);
    const profile = { ...numbers, measure: { unit, duration } };
    return [profile, profile];
  }

  for (const [index, column] of table.columns.entries()) {
    if (pace.due()) await pace.rest();
    if (!isWorthProfiling(column, prepared.roles[index])) continue;
    const { name } = column;
    const used = prepared.roles[index].role === 'feature';
    const [shown, profile] = await profilesOf(column);
    const shape = shapeOf(name);
    if (shape && shown.type === 'number' && column.type === 'number') {
      const {
        means: heights,
        scores,
        separation,
      } = await profileNumbers(shape, false, grouping, pace);
      columns.push({ ...shown, scores, separation, name, used });
      shapes.push({ column, heights });
      continue;
    }
    columns.push({ ...shown, name, used });
    if (!used) continue;
    groups.forEach(({ size }, place) => {
      const trait = traitOf(
        profile,
        { name, shortName: short[index] },
        place,
        size / labels.length,
      );
      if (trait) keepStrongest(traits[place], trait);
    });
  }
  const ofShapes = await shapeTraits(shapes, grouping, pace);
  traits.forEach((found, place) => found.unshift(...ofShapes[place]));

  if (prepared.resolved.scale === 'sphere') {
    const { latitude, longitude } = prepared.places!;
    const cells = (name: string): Float64Array =>
      (columnFinder(table)(name) as NumberColumn).values;
    const found = await whereaboutsOf(cells(latitude), cells(longitude), grouping, pace);
    for (const column of columns) {
      if (!column.used || column.type !== 'number') continue;
      column.means = found.map((each) => each[column.name === latitude ? 'latitude' : 'longitude']);
      column.mean = column.means.pop()!;
    }
    groups.forEach(({ cluster }, place) => {
      traits[place] = cluster === NOISE ? [] : [placeTrait(latitude, found[place])];
    });
  }
  return {
    groups: groups.map((group, place) => ({
      ...group,
      traits: traits[place],
      description: describe(traits[place]),
    })),
    amounts: amountsOf(clustered, columns),
    columns: columns.sort((a, b) => b.separation - a.separation).slice(0, MOST_COLUMNS),
    ranked: columns.length,
  };
}
