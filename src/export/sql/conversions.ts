import type { Pace } from '../../core/pace';
import { type Message, message } from '../../messages/message';
import { shortList } from '../../prepare/columns';
import { excerptOf } from '../../table/grid';
import { forEachRow } from '../../table/read';
import type { Reading, SourceFile } from '../../table/source';
import type { Table } from '../../table/table';
import type { Source } from '../inputs';
import { cellChecks } from '../misread';

/** What the user must do to the file's columns in the database for the query to read them right. */
export async function conversionsNeeded(
  sources: Source[],
  table: Table,
  { file, reading }: { file: SourceFile; reading: Reading },
  pace: Pace,
): Promise<Message[]> {
  const checks = cellChecks(sources, table);
  const misread = new Map<number, string>();
  const visit = (cells: string[], row: number): void => {
    for (const { at, agrees } of checks) {
      if (!misread.has(at) && !agrees(cells[at], row)) misread.set(at, excerptOf([cells[at]]));
    }
  };
  await forEachRow(file, reading.options, visit, pace);

  const toConvert = Array.from(misread, ([at, cell]) =>
    message('export.sql.example', { column: table.columns[at].name, cell }),
  );
  // A database would load 1.458 as a fraction without complaint.
  const asText = table.columns.flatMap((column, at) =>
    column.type === 'number' &&
    column.notation?.grouping.includes('.') &&
    checks.some((check) => check.at === at)
      ? column.name
      : [],
  );
  return [
    ...(toConvert.length > 0
      ? [message('export.sql.convert', { columns: shortList(toConvert) })]
      : []),
    ...(asText.length > 0 ? [message('export.sql.asText', { columns: shortList(asText) })] : []),
  ];
}
