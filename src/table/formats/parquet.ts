import {
  asyncBufferFromBlob,
  type ColumnData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type RowGroup,
  type SchemaTree,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { getTreePath } from 'hyparquet/src/schema.js';
import { Problem } from '../../core/problem';
import {
  type Batch,
  type Cell,
  type Declaration,
  type Extent,
  type Grid,
  inBatches,
} from '../grid';
import { checkShape } from '../limits';
import { checkChunk } from './parquet-pages';
import { cellReader, type PandasNotes, pandasNotes, parsers } from './parquet-values';
import { valueAt } from './values';

const HEAD_ROWS = 1000;
const UNNAMED_INDEX = /^__index_level_\d+__$/;

interface Field {
  name: string;
  column: string;
  declaration: Declaration;
  read(value: unknown): Cell;
}

function damaged(): never {
  throw new Problem('table.damagedParquet');
}

/** A struct gives a field for each member; a list or a map stays whole. */
function fieldsOf({ element, children, path }: SchemaTree, pandas: PandasNotes): Field[] {
  const { logical_type: type, converted_type: converted, repetition_type: repetition } = element;
  if (children.length > 0 && !type && !converted && repetition !== 'REPEATED') {
    return children.flatMap((child) => fieldsOf(child, pandas));
  }
  const [column, ...members] = path;
  const ticksPerSecond = pandas.ticksPerSecond.get(column);
  const toCell = cellReader(element, ticksPerSecond);
  const read = (whole: unknown): Cell => {
    const value = valueAt(whole, members);
    return value === null || value === undefined ? '' : toCell(value);
  };
  const declaration: Declaration = {
    role: pandas.index.has(column) || UNNAMED_INDEX.test(column) ? 'index' : undefined,
    type: ticksPerSecond ? 'number' : type?.type === 'TIME' ? 'date' : undefined,
  };
  return [{ name: path.join('.').replace(UNNAMED_INDEX, ''), column, declaration, read }];
}

export async function openParquet(blob: Blob, extent: Extent, firstRelease = false): Promise<Grid> {
  const file = asyncBufferFromBlob(blob);
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  let schema: SchemaTree;
  let fields: Field[];
  try {
    const pandas = pandasNotes(metadata);
    if (firstRelease) pandas.ticksPerSecond.clear();
    schema = parquetSchema(metadata);
    fields = schema.children.flatMap((child) => fieldsOf(child, pandas));
  } catch {
    damaged();
  }
  const total = Number(metadata.num_rows);
  checkShape(total, fields.length);
  // Lists hold more values than the rows and columns tell.
  const chunks = metadata.row_groups.flatMap((group) => group.columns);
  const values = chunks.reduce((sum, chunk) => sum + Number(chunk.meta_data?.num_values ?? 0), 0);
  checkShape(total, Math.floor(values / Math.max(1, total)));

  async function readColumns(rowStart: number, rowEnd: number): Promise<unknown[][]> {
    const columns = new Map(fields.map(({ column }): [string, unknown[]] => [column, []]));
    const pieces: ColumnData[] = [];
    const onChunk = (piece: ColumnData): void => void pieces.push(piece);
    await parquetRead({
      file,
      metadata,
      compressors,
      parsers,
      utf8: false,
      rowStart,
      rowEnd,
      onChunk,
    }).catch(damaged);
    for (const piece of pieces.toSorted((a, b) => a.rowStart - b.rowStart)) {
      const column = columns.get(piece.columnName) ?? [];
      for (
        let row = Math.max(rowStart, piece.rowStart);
        row < Math.min(rowEnd, piece.rowEnd);
        row++
      ) {
        column.push(piece.columnData[row - piece.rowStart]);
      }
    }
    if ([...columns.values()].some(({ length }) => length !== rowEnd - rowStart)) damaged();
    return fields.map(({ column }) => columns.get(column) ?? []);
  }

  async function checkGroup({ columns }: RowGroup, rows: number): Promise<void> {
    for (const { meta_data: chunk = damaged() } of columns) {
      const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
      const bytes = await file.slice(start, start + Number(chunk.total_compressed_size));
      const path = getTreePath(schema, chunk.path_in_schema);
      checkChunk(new Uint8Array(bytes), chunk, path, rows);
    }
  }

  // The head is read by itself, so that a look at it does not decode a whole row group.
  let groupEnd = 0;
  const groupEnds = metadata.row_groups.map((group) => (groupEnd += Number(group.num_rows)));
  if (groupEnd !== total) damaged();
  const ends = [Math.min(HEAD_ROWS, total), ...(extent === 'whole' ? groupEnds : [])];

  async function* batches(): AsyncGenerator<Batch> {
    yield { rows: [fields.map(({ name }) => name)], share: 0 };
    let start = 0;
    for (const end of ends) {
      if (end <= start) continue;
      for (const [index, group] of metadata.row_groups.entries()) {
        const groupStart = groupEnds[index] - Number(group.num_rows);
        const overlaps = groupStart < end && groupEnds[index] > start;
        if (overlaps) await checkGroup(group, end - groupStart).catch(damaged);
      }
      const columns = await readColumns(start, end);
      const rowAt = (row: number): Cell[] => fields.map((field, i) => field.read(columns[i][row]));
      for (const { rows, share } of inBatches(end - start, fields.length, rowAt)) {
        yield { rows, share: (start + share * (end - start)) / total };
      }
      start = end;
    }
  }
  const declarations = new Map(fields.map(({ declaration }, index) => [index, declaration]));
  return { format: 'parquet', options: {}, records: true, declarations, notices: [], batches };
}
