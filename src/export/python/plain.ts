import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import Papa from 'papaparse';
import { type Pace, restAt } from '../../core/pace';
import { openGrid } from '../../table/formats/open';
import { type Batch, type Cell, isBlank, textOf } from '../../table/grid';
import type { Reading, SourceFile } from '../../table/source';
import type { Table } from '../../table/table';
import type { Source } from '../inputs';
import { cellChecks } from '../misread';

const CHUNK_LENGTH = 1 << 16;
/** The script tells formats by these endings, and takes any other file for text. */
const TYPED_FILE = /\.(parquet|pq|json|jsonl|ndjson|xlsx|xlsm|xls|ods)$/i;
/** Names that the reader gives to the fields of structs and lists, and to dates in a header. */
const MADE_UP_NAME = /[.[]|^\d{4}-\d\d-\d\d/;

/** The rows of a text by the rules of CSV alone, with no repairs. Null stands for a broken quote. */
function* strictRows(text: string, separator: string): Generator<Batch | null> {
  const blanks = separator === ' ';
  const lines = text.replace(/\r\n?/g, '\n');
  const body = blanks ? lines.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '') : lines;
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode: false });
  for (let from = 0, length = CHUNK_LENGTH; from < body.length;) {
    const more = from + length < body.length;
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(
      body.slice(from, from + length),
      0,
      more,
    );
    if (errors.some(({ row = 0 }) => row < data.length)) yield null;
    if (data.length === 0) length *= 2;
    from = more ? from + meta.cursor : body.length;
    yield { rows: data, share: from / body.length };
  }
}

/** The rows as pandas would hand them over, or null if that cannot be told. */
async function rowsForPandas(
  sources: Source[],
  file: SourceFile,
  { format, options }: Reading,
): Promise<Iterable<Batch | null> | AsyncIterable<Batch> | null> {
  if ((format === 'text') === TYPED_FILE.test(file.name)) return null;
  if (format === 'text') {
    const bytes = new Uint8Array(await file.bytes.arrayBuffer());
    return strictRows(legacyHookDecode(bytes, options.encoding), options.separator ?? ',');
  }
  if (!/\.(parquet|xlsx)$/i.test(file.name)) return null;
  if (sources.some(({ column }) => MADE_UP_NAME.test(column))) return null;
  return (await openGrid(file, options, 'whole')).batches();
}

/** Whether the script finds in the file the same rows as the app did, with the same values. */
export async function readsPlainly(
  sources: Source[],
  table: Table,
  { file, reading }: { file: SourceFile; reading: Reading },
  pace: Pace,
): Promise<boolean> {
  const batches = await rowsForPandas(sources, file, reading);
  if (!batches) return false;
  const { headerRow = 1 } = reading.options;
  const checks = cellChecks(sources, table);
  const names = (cells: Cell[]): boolean =>
    checks.every(({ at }) => {
      const written = headerRow ? textOf(cells[at] ?? '') : `Column ${at + 1}`;
      return written.trim().replace(/\s+/g, ' ') === table.columns[at].name;
    });

  let [seen, row, width] = [0, 0, 0];
  const agrees = (cells: Cell[]): boolean => {
    if (++seen < headerRow || cells.every(isBlank)) return true;
    if (width === 0) {
      width = cells.length;
      if (!names(cells)) return false;
      if (headerRow) return true;
    }
    if (row === table.rows || cells.length > width) return false;
    const own = row++;
    return checks.every(({ at, agrees: same }) => same(textOf(cells[at] ?? ''), own));
  };
  for await (const batch of batches) {
    if (!batch?.rows.every(agrees)) return false;
    if (pace.due()) await restAt(pace, batch.share);
  }
  return row === table.rows;
}
