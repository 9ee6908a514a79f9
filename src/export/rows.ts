import { inBlocks } from '../core/blocks';
import { type Pace, stage } from '../core/pace';
import { isGrouped } from '../prepare/groups';
import { looseNumber, withoutFormula } from '../table/cells/numbers';
import type { DecimalMark } from '../table/notation';
import { forEachRow } from '../table/read';
import type { Reading, SourceFile } from '../table/source';
import { type Column, type NumberColumn, shownCellOf, type Table } from '../table/table';
import { addedColumns, type Certainty } from './added-columns';
import { CsvWriter } from './csv';
import type { SheetWriter } from './sheet';
import { XlsxWriter } from './xlsx';

/** A unit, flag, limit or duration, which the bare number would lose. */
const MORE_THAN_A_NUMBER = /[:<>≤≥°*/]|(?![eE][-+]?\d)\p{L}/u;
/** A spreadsheet would drop the zeros or the plus sign of the first, and digits of the second. */
const [PADDED, LONG] = [/^[0+]\d+$/, /^\d{16,}$/];

export type RowsFormat = 'csv' | 'xlsx';

export interface ClusteredRows {
  table: Table;
  /** Null for generated data. */
  source: { file: SourceFile; reading: Reading } | null;
  /** The table row behind each label, ascending. Other rows were left out. */
  tableRows: Int32Array;
  labels: Int32Array;
  /** How firmly each row belongs to its cluster, if the method can tell. */
  certainty?: { name: Certainty; values: ArrayLike<number> };
  /** One per cluster. Noise has no name. */
  names: string[];
}

/** Every row of the table, in order, with its cluster and the cluster's name. */
export async function rowsFile(
  { table, source, tableRows, labels, certainty, names }: ClusteredRows,
  format: RowsFormat,
  pace: Pace,
): Promise<Blob> {
  const { columns } = table;
  const own = columns.map(({ name }) => name);
  const header = [...own, ...addedColumns(own, certainty?.name)];
  const units = columns.map((column) => (column.type === 'number' ? column.notation?.unit : ''));
  const sheet: SheetWriter =
    format === 'csv' ? new CsvWriter(header) : new XlsxWriter(header, units, table.rows);
  const shareGathering = format === 'csv' ? 1 : 0.2;
  const gathering = stage(pace, 0, shareGathering);

  const nameFields = names.map((name) => sheet.text(name));
  let next = 0;
  const addRow = (fields: unknown[], row: number): void => {
    if (tableRows[next] === row) {
      fields.push(sheet.number(labels[next]), nameFields[labels[next]] ?? sheet.text(''));
      // Six digits are more than a fit determines.
      if (certainty) fields.push(sheet.number(Number(certainty.values[next].toPrecision(6))));
      next++;
    }
    while (fields.length < header.length) fields.push(sheet.text(''));
    sheet.add(fields);
  };

  if (source && !isGrouped(table)) {
    const { options } = source.reading;
    const mark = options.decimal ?? '.';
    const visit = (cells: string[], row: number): void => {
      const fields = columns.map((column, j) => {
        const cell = withoutFormula(cells[j]);
        if (column.type !== 'number') return wordField(sheet, column, cell);
        return numberField(sheet, column, row, cell, column.notation?.decimal ?? mark);
      });
      addRow(fields, row);
    };
    await forEachRow(source.file, options, visit, gathering);
  } else {
    await forEachHeldRow(sheet, columns, table.rows, addRow, gathering);
  }
  return sheet.finish(stage(pace, shareGathering, 1));
}

/** The fields of each row, from the values that the app holds. */
export function forEachHeldRow<Field>(
  sheet: SheetWriter<Field>,
  columns: Column[],
  rows: number,
  visit: (fields: Field[], row: number) => void,
  pace: Pace,
): Promise<void> {
  return inBlocks(rows, 8 * columns.length, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const fields = columns.map((column) => {
        const cell = shownCellOf(column, row) ?? '';
        return typeof cell === 'number' ? sheet.number(cell) : wordField(sheet, column, cell);
      });
      visit(fields, row);
    }
    pace.progress(to / rows);
  });
}

function wordField<Field>(sheet: SheetWriter<Field>, { type }: Column, cell: string): Field {
  return type === 'date' ? sheet.date(cell) : sheet.text(cell);
}

function numberField(
  sheet: SheetWriter,
  { values, writtenAsCode }: NumberColumn,
  row: number,
  cell: string,
  mark: DecimalMark,
): unknown {
  if ((writtenAsCode && PADDED.test(cell)) || LONG.test(cell)) return sheet.text(cell);
  const missing = Number.isNaN(values[row]);
  if (MORE_THAN_A_NUMBER.test(cell)) {
    return sheet.text(mark === '.' || missing ? cell : withDecimalPoint(cell));
  }
  // A marker such as -200 is missing from the table, but a number in the file.
  const value = missing ? looseNumber(cell, mark) : values[row];
  return Number.isFinite(value) ? sheet.number(value, cell) : sheet.text(cell);
}

/** Exported rows have one decimal mark throughout, so that they read back as the same numbers. */
function withDecimalPoint(cell: string): string {
  return cell.replace(/\d[\d.,]*\d/, (digits) =>
    digits.replace(/\.(?=\d{3}(?!\d))/g, '').replace(',', '.'),
  );
}
