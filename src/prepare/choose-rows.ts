import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import type { Column } from '../table/table';
import type { FeatureSettings, MissingRule } from './prepared';
import { countGaps, rowsWithGaps } from './rows';

/** Stands in for a row's count of gaps once it is omitted. */
const OMITTED = -1;
/** Under `few`, a row may lack one in this many of its features. */
const FEATURES_PER_GAP = 5;

export interface ChosenRows {
  tableRows: Int32Array;
  missing: MissingRule;
  mostMissing: number | null;
  omit: number[];
  /** How many rows with gaps were kept, and how many were left out. */
  filled: number;
  dropped: number;
}

export async function chooseRows(
  rows: number,
  columns: Column[],
  settings: Pick<FeatureSettings, 'omit' | 'missing' | 'defaults'>,
  pace: Pace,
): Promise<ChosenRows> {
  const omit = [...new Set(settings.omit)].sort((a, b) => a - b);
  const gaps = await countGaps(rows, columns, pace);
  for (const row of omit) {
    if (!(row - 1 in gaps)) throw new Problem('features.unknownRow', { row, rows });
    gaps[row - 1] = OMITTED;
  }
  const offered = rows - omit.length;
  const complete = rowsWithGaps(gaps, 0, 0);
  const incomplete = offered - complete.length;
  const partial = incomplete && rowsWithGaps(gaps, 1, columns.length - 1).length;

  // Rows with no values at all are no loss, unless they are most of the table.
  const mostlyIncomplete = partial > offered / 4 || incomplete > offered / 2;
  const usual = settings.defaults ? 'drop' : 'few';
  const missing = settings.missing ?? (mostlyIncomplete ? 'median' : usual);
  const few = Math.floor(columns.length / FEATURES_PER_GAP);
  const most = { drop: 0, few, median: Infinity }[missing];
  const tableRows = incomplete > 0 && most > 0 ? rowsWithGaps(gaps, 0, most) : complete;
  if (tableRows.length === 0 && rows > 0) {
    throw new Problem(offered === 0 ? 'features.allOmitted' : 'features.noCompleteRows');
  }
  return {
    tableRows,
    missing,
    mostMissing: missing === 'few' && few > 0 ? few : null,
    omit,
    filled: tableRows.length - complete.length,
    dropped: offered - tableRows.length,
  };
}
