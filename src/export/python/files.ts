import { type Matrix, rowOf } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { Problem } from '../../core/problem';
import type { Outcome } from '../../methods/run';
import { type FitSettings, methodOf } from '../../methods/settings';
import type { Reading, SourceFile } from '../../table/source';
import type { Table } from '../../table/table';
import { CsvWriter } from '../csv';
import { fileStem, type NamedFile, rowsFileName } from '../file-names';
import { sourcesOf } from '../inputs';
import { featureColumns, fileTable, type Model } from '../model';
import { forEachHeldRow } from '../rows';
import { readsPlainly } from './plain';
import { CLEAN_COLUMN } from './reading';
import { pythonScript } from './script';

/** A script of about 100 MB. */
const MOST_VALUES_HELD = 10_000_000;
const ADLER_MODULUS = 65_521;

export interface PythonParts {
  model: Model;
  table: Table;
  source: { file: SourceFile; reading: Reading } | null;
  /** The rows in the space that was clustered. */
  matrix: Matrix;
  /** Table rows left out by hand, from 1. */
  omit: number[];
  /** With every estimate filled in. */
  settings: FitSettings;
  outcome: Pick<Outcome, 'k' | 'centers' | 'sizes'>;
}

/** The checksum that Python's zlib has built in. */
async function adler32(file: Blob, pace: Pace): Promise<number> {
  let [low, high] = [1, 0];
  for (let from = 0; from < file.size; from += 1 << 20) {
    // The sums of one part stay exact in a double.
    for (const byte of new Uint8Array(await file.slice(from, from + (1 << 20)).arrayBuffer())) {
      high += low += byte;
    }
    [low, high] = [low % ADLER_MODULUS, high % ADLER_MODULUS];
    if (pace.due()) await pace.rest();
  }
  return high * 2 ** 16 + low;
}

/** The model's columns as the app read them, one row for each of the table's. */
async function cleanTable({ model, table }: PythonParts, pace: Pace): Promise<Blob> {
  const used = new Set(featureColumns(model.features));
  const columns = table.columns.filter(({ name }) => used.has(name));
  const csv = new CsvWriter([CLEAN_COLUMN, ...columns.map(({ name }) => name)]);
  await forEachHeldRow(
    csv,
    columns,
    table.rows,
    (fields, row) => csv.add([`${row + 1}`, ...fields]),
    pace,
  );
  return csv.finish();
}

/** The script, and with it a clean table if pandas would not read the app's values from the file. */
export async function pythonFiles(parts: PythonParts, pace: Pace): Promise<NamedFile[]> {
  const { model, table, source, matrix, omit, settings, outcome } = parts;
  const values = matrix.rows * matrix.dims;
  if (model.rule.kind === 'neighbors' && values > MOST_VALUES_HELD) {
    throw new Problem('export.python.tooLarge', { values, limit: MOST_VALUES_HELD });
  }
  const plain =
    source && (await readsPlainly(sourcesOf(model), fileTable(table), source, stage(pace, 0, 0.5)));
  const stem = fileStem(table.name);
  const input = plain ? table.name : `${stem}-clean.csv`;
  const hook = await methodOf(settings.algo).python?.();
  const centers = { rows: outcome.k, dims: matrix.dims, values: outcome.centers };
  const magnitude = (): number => matrix.values.reduce((sum, value) => sum + Math.abs(value), 0);
  const script = pythonScript({
    model,
    reading: source?.reading ?? null,
    tables: [input, rowsFileName(table.name)],
    misread:
      source && !plain ? [source.file.bytes.size, await adler32(source.file.bytes, pace)] : null,
    centers: outcome.sizes.map((_, cluster) => [...rowOf(centers, cluster)]),
    sizes: outcome.sizes,
    omitted: omit.length > 0 ? { rows: omit, tableRows: table.rows, magnitude: magnitude() } : null,
    refit: hook?.refit(settings, outcome.k) ?? null,
  });
  const files: NamedFile[] = [
    [`${stem}-clusters.py`, new Blob([script], { type: 'text/x-python' })],
  ];
  return plain ? files : [...files, [input, await cleanTable(parts, stage(pace, 0.5, 1))]];
}
