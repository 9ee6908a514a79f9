import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import type { Column } from '../table/table';
import { inBlocks } from '../core/blocks';
import type { KnownLabels } from './prepared';
import { MAX_LABELS } from './roles';

/** The labels of the given rows: numbers in ascending order, categories in the column's. */
export async function knownLabels(
  column: Column,
  tableRows: Int32Array,
  pace: Pace,
): Promise<KnownLabels> {
  const cells = column.type === 'number' ? column.values : column.codes;
  const isPresent = (cell: number): boolean =>
    column.type === 'number' ? !Number.isNaN(cell) : cell >= 0;

  const seen = new Set<number>();
  await inBlocks(tableRows.length, 4, pace, (from, to) => {
    for (let i = from; i < to; i++)
      if (isPresent(cells[tableRows[i]])) seen.add(cells[tableRows[i]]);
    if (seen.size > MAX_LABELS) {
      throw new Problem('features.tooManyLabels', { column: column.name, limit: MAX_LABELS });
    }
  });

  const sorted = [...seen].sort((a, b) => a - b);
  const codeOf = new Map(sorted.map((cell, code) => [cell, code]));
  const codes = new Int32Array(tableRows.length);
  await inBlocks(tableRows.length, 4, pace, (from, to) => {
    for (let i = from; i < to; i++) codes[i] = codeOf.get(cells[tableRows[i]]) ?? -1;
  });
  const levels = sorted.map((cell) =>
    column.type === 'number' ? String(cell) : column.levels[cell],
  );
  return { column: column.name, levels, codes };
}
