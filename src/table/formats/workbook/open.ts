import { Problem } from '../../../core/problem';
import type { MessageKey } from '../../../messages/message';
import type { Grid } from '../../grid';
import type { ReadOptions, SourceFile } from '../../source';
import { Archive } from './archive';
import { gridOfSheets, type Sheet } from './sheet';
import { xlsxSheets } from './xlsx';

const WORKBOOK = 'xl/workbook.xml';

/** Rows are parsed as they are read, so damage can show then as well as on opening. */
async function guarded(
  list: () => Promise<Sheet[]>,
  options: ReadOptions,
  fault: MessageKey,
): Promise<Grid> {
  const asProblem = (error: unknown): Problem =>
    error instanceof Problem ? error : new Problem(fault);
  try {
    const grid = gridOfSheets(await list(), options);
    const batches = grid.batches.bind(grid);
    grid.batches = async function* () {
      try {
        yield* batches();
      } catch (error) {
        throw asProblem(error);
      }
    };
    return grid;
  } catch (error) {
    throw asProblem(error);
  }
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function sheetsInZip(blob: Blob): Promise<Sheet[]> {
  const archive = new Archive(await bytesOf(blob));
  const type = new TextDecoder().decode(archive.read('mimetype'));
  if (archive.has(WORKBOOK) || type.includes('opendocument.spreadsheet')) {
    archive.checkSize();
    if (archive.has(WORKBOOK)) return xlsxSheets(archive, WORKBOOK);
    return (await import('./others')).odsSheets(archive);
  }
  if (archive.has('xl/workbook.bin') || archive.has('Index/Document.iwa')) {
    throw new Problem('table.otherSpreadsheet');
  }
  const office = archive.has('[Content_Types].xml') || archive.has('content.xml');
  throw new Problem(office ? 'table.document' : 'table.archive');
}

/** .xlsx and .ods. */
export function openZip(blob: Blob, options: ReadOptions): Promise<Grid> {
  return guarded(() => sheetsInZip(blob), options, 'table.damagedWorkbook');
}

export async function openOldOffice(file: SourceFile, options: ReadOptions): Promise<Grid> {
  const { xlsSheets } = await import('./others');
  // Excel wraps an encrypted .xlsx in the container that .xls uses.
  const fault = /\.xls[xm]$/i.test(file.name) ? 'table.encrypted' : 'table.oldExcel';
  return guarded(async () => xlsSheets(await bytesOf(file.bytes)), options, fault);
}
