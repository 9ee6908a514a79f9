import { Problem } from '../../core/problem';
import type { GeneratorName, GeneratorSettings, SampleName } from '../../datasets/catalog';
import { generating } from '../../datasets/generate';
import { whyNoFeatures } from '../../prepare/choose-columns';
import { groupTable, planGroups } from '../../prepare/group';
import { prepare } from '../../prepare/prepare';
import type { FeatureSettings, Prepared } from '../../prepare/prepared';
import type { Message } from '../../messages/message';
import type { Language } from '../../messages/translator';
import { MAX_CELLS } from '../../table/limits';
import type { Measure } from '../../table/notation';
import type { ReadOptions, ReadResult, SourceFile } from '../../table/source';
import { type ColumnType, measureOf, shownCellOf } from '../../table/table';
import type { Job } from '../job';
import { pool } from '../pool';
import { readApart } from '../read-apart';
import { datasets, type HeldTable, releaseAllBut, tables } from '../handles';

export type TableRequest =
  | { from: 'generator'; name: GeneratorName; settings: GeneratorSettings }
  | {
      from: 'sample';
      name: SampleName;
      language?: Language;
      options: ReadOptions;
      group?: string | null;
    }
  | { from: 'file'; file: SourceFile; options: ReadOptions; group?: string | null };

export interface TableInfo {
  id: string;
  name: string;
  rows: number;
  columns: {
    name: string;
    type: ColumnType;
    missing: number;
    measure?: Measure;
    formerNames?: string[];
  }[];
  source: HeldTable['source'];
  notices: Message[];
  isPicture: boolean;
}

/** From this many cells a fit is likely to use the pool, so it is started beforehand. */
const POOL_WORTHY_CELLS = 20_000;

async function obtain(request: TableRequest, job: Job): Promise<HeldTable> {
  if (request.from === 'generator') {
    const { n, d } = request.settings;
    if (n * d > MAX_CELLS)
      throw new Problem('data.tooManyCells', { cells: n * d, most: MAX_CELLS });
    // A failure comes again in `prepareData`, which reports it.
    if (n * d >= POOL_WORTHY_CELLS) pool.warmUp().catch(() => {});
    const work = generating(request.name, request.settings);
    for (;;) {
      const { done, value } = work.next();
      if (done) return { table: value, source: null };
      if (job.pace.due()) await job.pace.rest();
    }
  }
  const reader = (file: SourceFile, options: ReadOptions): Promise<ReadResult> =>
    readApart({ file, options, extent: 'whole' }, job.pace);
  const {
    file,
    table: read,
    reading,
  } = request.from === 'file'
    ? { file: request.file, ...(await reader(request.file, request.options)) }
    : await (await import('../../datasets/samples')).readSample(request, reader);
  const groups = request.group && (await planGroups(read, request.group, job.pace));
  const table = groups ? await groupTable(read, groups, job.pace) : read;
  // A file on disk becomes unreadable once it is saved again, so exports work from a copy.
  const bytes =
    file.bytes instanceof File ? new Blob([await file.bytes.arrayBuffer()]) : file.bytes;
  return { table, source: { file: { name: file.name, bytes }, reading } };
}

export async function loadTable(request: TableRequest, job: Job): Promise<TableInfo> {
  // A burst of slider moves queues many requests; let their cancellations in before starting.
  await job.pace.rest();
  const held = await obtain(request, job);
  const { name, rows, columns, notices } = held.table;
  return {
    id: tables.put(held),
    name,
    rows,
    columns: columns.map((column) => ({
      name: column.name,
      type: column.type,
      missing: column.missing,
      measure: measureOf(column),
      formerNames: column.formerNames,
    })),
    source: held.source,
    isPicture: held.table.picture !== undefined,
    notices,
  };
}

export interface DataInfo extends Pick<Prepared, 'features' | 'roles' | 'resolved' | 'notices'> {
  id: string;
  /** Rows used. */
  rows: number;
  /** Columns that were read as numbers, and are taken as categories. */
  kinds: string[];
  /** Set when no column is a feature. */
  whyEmpty?: Message;
}

export async function prepareData(
  { tableId, settings }: { tableId: string; settings: FeatureSettings },
  job: Job,
): Promise<DataInfo> {
  const held = tables.get(tableId);
  const large = held.table.rows * held.table.columns.length >= POOL_WORTHY_CELLS;
  const [prepared] = await Promise.all([
    prepare(held.table, settings, job.pace),
    large && pool.warmUp(),
  ]);
  const { features, roles, resolved, notices, matrix } = prepared;
  const id = datasets.put({ ...held, table: prepared.table, prepared });
  const kinds = held.table.columns.flatMap(({ name, type }, index) =>
    type === prepared.table.columns[index].type ? [] : name,
  );
  const whyEmpty = features.length === 0 ? whyNoFeatures(prepared.table, roles) : undefined;
  return { id, kinds, whyEmpty, rows: matrix.rows, features, roles, resolved, notices };
}

export interface RowDescription {
  /** In the table, from 0. */
  tableRow: number;
  title: string | null;
  /** The label, then the features, then the rest. */
  cells: [column: string, value: number | string | null, measure?: Measure][];
}

const MOST_DESCRIBED_CELLS = 8;
const ROLE_ORDER = ['label', 'feature', 'ignored'];

/** `row` counts the rows used, as labels and plots do. */
export function describeRow({ dataId, row }: { dataId: string; row: number }): RowDescription {
  const { table, prepared } = datasets.get(dataId);
  const tableRow = prepared.tableRows[row];
  const titleColumn = table.columns.find(({ name }) => name === prepared.titleColumn);
  const title = titleColumn ? shownCellOf(titleColumn, tableRow) : null;
  const cells = ROLE_ORDER.flatMap((role) =>
    table.columns.filter(
      (column, index) => prepared.roles[index].role === role && column !== titleColumn,
    ),
  )
    .slice(0, MOST_DESCRIBED_CELLS)
    .map((column): RowDescription['cells'][number] => [
      column.name,
      shownCellOf(column, tableRow),
      measureOf(column),
    ]);
  return { tableRow, title: title === null ? null : String(title), cells };
}

export function keepOnly(ids: string[]): void {
  releaseAllBut(ids);
}
