import type { Pace } from '../core/pace';
import { inBlocks } from '../core/blocks';
import { looseNumber, type DecimalMark } from '../table/cells/numbers';
import { forEachRow } from '../table/read';
import type { ReadOptions, SourceFile } from '../table/source';
import { cellOf, type Table } from '../table/table';
import { addedColumns } from './added-columns';
import type { Assignment } from './assign';
import { CsvWriter, quoted, textField } from './csv';

/** The ways of writing a number that a spreadsheet reads beside comma separators. */
const READABLE_NUMBER = /^ *[+-]?\$?(\d+|\d{1,3}(,\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?%? *$/i;

export interface ClusteredRows extends Assignment {
  table: Table;
  /** Null for generated data. The options are those of the table's `Reading`. */
  source: { file: SourceFile; options: ReadOptions } | null;
  /** One per cluster. Noise has no name. */
  names: string[];
}

/** Every row of the table, in order, with its cluster and the cluster's name. */
export async function rowsCsv(
  { table, source, tableRows, labels, names }: ClusteredRows,
  pace: Pace,
): Promise<Blob> {
  const { columns } = table;
  const header = columns.map(({ name }) => name);
  const csv = new CsvWriter();
  csv.add([...header, ...addedColumns(header)].map(textField));

  const nameFields = names.map(textField);
  let next = 0;
  const addRow = (fields: string[], row: number): void => {
    const label = tableRows[next] === row ? labels[next++] : null;
    fields.push(String(label ?? ''), nameFields[label ?? -1] ?? '');
    csv.add(fields);
  };

  if (source) {
    const mark = source.options.decimal ?? '.';
    const visit = (cells: string[], row: number): void => {
      const fields = columns.map((column, j) =>
        column.type === 'number'
          ? numberField(cells[j], column.values[row], mark)
          : textField(cells[j]),
      );
      addRow(fields, row);
    };
    await forEachRow(source.file, source.options, visit, pace);
  } else {
    await inBlocks(table.rows, 8 * columns.length, pace, (from, to) => {
      for (let row = from; row < to; row++) {
        const cells = columns.map((column) => cellOf(column, row) ?? '');
        addRow(
          cells.map((cell) => (typeof cell === 'number' ? String(cell) : textField(cell))),
          row,
        );
      }
      pace.progress(to / table.rows);
    });
  }
  return csv.finish();
}

/** As written if a spreadsheet would read the same number from it, and otherwise respelt. */
function numberField(cell: string, parsed: number, mark: DecimalMark): string {
  // A marker such as -200 is missing from the table, but a number in the file.
  const value = Number.isNaN(parsed) ? looseNumber(cell, mark) : parsed;
  if (!Number.isFinite(value)) return textField(cell);
  if (READABLE_NUMBER.test(cell)) {
    if (Number(cell) === value) return cell;
    if (Number(cell.replace(/[$,%]/g, '')) === value) return quoted(cell);
  }
  return cell.includes('%') ? `${value}%` : String(value);
}
