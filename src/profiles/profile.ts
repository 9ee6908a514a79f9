import type { Pace } from '../core/pace';
import { namesRows } from '../prepare/columns';
import type { ColumnRole } from '../prepare/prepared';
import type { Message } from '../messages/message';
import type { Column } from '../table/table';
import { type CategoryProfile, profileCategories } from './categories';
import { type Clustered, type Group, groupingOf } from './groups';
import { holdsQuantities, levelsOf } from './levels';
import { type NumberProfile, profileNumbers } from './numbers';
import { describe, keepStrongest, shortNames, type Trait, traitOf } from './traits';

const MOST_COLUMNS = 100;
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
}

function isWorthProfiling({ type }: Column, { role, reason }: ColumnRole): boolean {
  if (role !== 'ignored') return true;
  return (type === 'number' || type === 'category') && !namesRows(reason);
}

/** What each cluster is like, in every column that measures or classifies rows, used or not. */
export async function profileClusters(clustered: Clustered, pace: Pace): Promise<Profile> {
  const { table, prepared } = clustered;
  const grouping = groupingOf(clustered);
  const { groups, labels } = grouping;
  const logged = new Set(prepared.resolved.log);
  const short = shortNames(table.columns.map(({ name }) => name));
  const traits = groups.map((): Trait[] => []);
  const columns: ColumnProfile[] = [];

  for (const [index, column] of table.columns.entries()) {
    if (!isWorthProfiling(column, prepared.roles[index])) continue;
    const { name } = column;
    const used = prepared.roles[index].role === 'feature';
    const profile =
      column.type === 'number' && holdsQuantities(column, prepared)
        ? await profileNumbers(column.values, used && logged.has(name), grouping, pace)
        : await profileCategories(
            await levelsOf(column, prepared, COUNTED_LEVELS, pace),
            grouping,
            pace,
          );
    columns.push({ ...profile, name, used });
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
  return {
    groups: groups.map((group, place) => ({
      ...group,
      traits: traits[place],
      description: describe(traits[place]),
    })),
    columns: columns.sort((a, b) => b.separation - a.separation).slice(0, MOST_COLUMNS),
    ranked: columns.length,
  };
}
