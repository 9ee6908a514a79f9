import type { Pace } from '../../core/pace';
import { inBlocks } from '../../core/blocks';
import type { Column } from '../../table/table';
import { sortedPlaces } from '../../core/sort';

const collator = new Intl.Collator(undefined, { numeric: true });
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)\b/;

/** Times for dates, or null if any is unreadable. The day comes first unless some date rules it out. */
async function timesOf(dates: string[], pace: Pace): Promise<Float64Array | null> {
  const times = new Float64Array(dates.length);
  for (const order of ['$2/$1/$3', '$1/$2/$3']) {
    await inBlocks(dates.length, 64, pace, (from, to) => {
      for (let at = from; at < to; at++)
        times[at] = Date.parse(dates[at].replace(YEAR_LAST, order));
    });
    if (!times.includes(NaN)) return times;
  }
  return null;
}

/** Each text's place in alphabetical order, where "a2" comes before "a10". */
async function alphabeticalRanks(texts: string[], pace: Pace): Promise<Float64Array> {
  const isBefore = (a: number, b: number): boolean => collator.compare(texts[a], texts[b]) < 0;
  const ranks = new Float64Array(texts.length);
  (await sortedPlaces(texts.length, isBefore, pace)).forEach(
    (place, rank) => (ranks[place] = rank),
  );
  return ranks;
}

/** For these table rows, numbers in the same order as their cells. NaN where a cell is missing. */
export async function keysOf(
  column: Column,
  tableRows: Int32Array,
  pace: Pace,
): Promise<Float64Array> {
  const keys = new Float64Array(tableRows.length);
  if (column.type === 'number') {
    for (let at = 0; at < keys.length; at++) keys[at] = column.values[tableRows[at]];
    return keys;
  }
  const { levels, codes } = column;
  const times = column.type === 'date' ? await timesOf(levels, pace) : null;
  const ranks = times ?? (await alphabeticalRanks(levels, pace));
  for (let at = 0; at < keys.length; at++) keys[at] = ranks[codes[tableRows[at]]] ?? NaN;
  return keys;
}
