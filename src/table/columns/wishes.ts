import type { Grid } from '../grid';
import type { Notation } from '../notation';
import { type Heading, placesOf } from '../rows/headings';
import type { Layout } from '../rows/layout';
import type { ReadOptions } from '../source';
import type { ColumnType } from '../table';
import type { Surroundings } from './clocks';

/** What is known of a column before its cells are read. */
export interface Wishes {
  /** The user's choice, or else the file's own word. */
  type?: ColumnType;
  markers: string[];
  remembered?: Notation;
  surroundings: () => Surroundings;
}

/** Finds the entries that name a column. A name that no column has now may be a former one. */
function finder<Value>(
  entries: [string, Value][] | undefined,
  names: Set<string>,
): (heading: Heading) => Value[] {
  const byName = new Map<string, Value[]>();
  for (const [name, value] of entries ?? []) byName.set(name, [...(byName.get(name) ?? []), value]);
  return ({ name, formerNames = [] }) =>
    [...formerNames.filter((former) => !names.has(former)), name].flatMap(
      (key) => byName.get(key) ?? [],
    );
}

export function wishesOf(grid: Grid, layout: Layout, options: ReadOptions): Wishes[] {
  const { headings, fields, profile } = layout;
  const names = new Set(headings.map(({ name }) => name));
  const typesOf = finder(options.types, names);
  const markersOf = finder(options.columnMarkers, names);
  const notationsOf = finder(options.notations, names);
  const places = placesOf(fields);
  return headings.map((heading, column) => {
    const remembered = notationsOf(heading).at(-1);
    const declared = options.firstRelease
      ? undefined
      : grid.declarations?.get(places[column])?.type;
    const before = places[column] - 1;
    return {
      type: typesOf(heading).at(-1) ?? (remembered ? 'number' : declared),
      markers: [...markersOf(heading), ...(remembered?.markers ?? [])],
      remembered,
      surroundings: () => ({
        words: heading.name
          .replace(/([a-z])([A-Z])/g, '$1 $2')
          .replaceAll('_', ' ')
          .toLowerCase(),
        afterDate:
          profile.kinds[before] === 'date' &&
          !profile.rows.some((row) => String(row[before]).includes(':')),
      }),
    };
  });
}
