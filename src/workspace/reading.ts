import * as v from 'valibot';
import {
  oneOf,
  type Parameter,
  single,
  split,
  text,
  texts,
  whole,
  wholeNumeral,
} from '../core/parameter';
import { message } from '../messages/message';
import type { ReadOptions } from '../table/source';
import { COLUMN_TYPES, type ColumnType } from '../table/table';

/** How a file is read, named as in links. Null means "work it out from the file". */
export interface ReadingSettings {
  encoding: string;
  separator: string | null;
  decimal: '.' | ',' | null;
  header: number | null;
  headerRows: number | null;
  sheet: string | null;
  /** Extra missing markers, for every column and for one. */
  na: string[];
  naIn: [column: string, marker: string][];
  /** Rows of the file to put back. */
  keep: number[];
  type: [column: string, type: ColumnType][];
  /** The version whose guesses saved work was made with, if not this one. */
  reader: '0.1' | null;
}

export const READING_DEFAULTS = {
  encoding: 'utf-8',
  separator: null,
  decimal: null,
  header: null,
  headerRows: null,
  sheet: null,
  na: [],
  naIn: [],
  keep: [],
  type: [],
  reader: null,
} satisfies ReadingSettings;

export const READING_KEYS = Object.keys(READING_DEFAULTS) as (keyof ReadingSettings)[];

/** What names a column or a row, and so means nothing once the file is cut up differently. */
export const NAMING_DEFAULTS = { type: [], naIn: [], keep: [] } satisfies Partial<ReadingSettings>;

export function readOptions(settings: ReadingSettings): ReadOptions {
  return {
    encoding: settings.encoding,
    separator: settings.separator ?? undefined,
    decimal: settings.decimal ?? undefined,
    headerRow: settings.header ?? undefined,
    headerRows: settings.headerRows ?? undefined,
    sheet: settings.sheet ?? undefined,
    missingMarkers: settings.na,
    columnMarkers: settings.naIn,
    keptRows: settings.keep,
    types: settings.type,
    firstRelease: settings.reader === '0.1',
  };
}

/** `number:Postal code` or `-1:age`. A colon in the value is written `\:`. */
function byColumn<Value extends string>(
  value: v.GenericSchema<string, Value>,
  accepts: Parameter<unknown>['accepts'],
): Parameter<[string, Value][]> {
  const parts = (entry: string): unknown[] => {
    const [, written, column] = /^((?:[^\\:]|\\.)*):(.*)$/s.exec(entry) ?? [];
    return [column, written?.replace(/\\(.)/gs, '$1')];
  };
  return {
    schema: v.array(v.pipe(v.string(), v.transform(parts), v.tuple([v.string(), value]))),
    write: (entries) =>
      entries.map(([column, each]) => `${each.replace(/[\\:]/g, '\\$&')}:${column}`),
    accepts,
  };
}

function isEncoding(label: string): boolean {
  try {
    return new TextDecoder(label).encoding !== '';
  } catch {
    return false;
  }
}

export const MOST_HEADER_ROWS = 5;

export const READING_FORMS: {
  [Key in keyof ReadingSettings]: Parameter<NonNullable<ReadingSettings[Key]>>;
} = {
  encoding: single(v.pipe(v.string(), v.check(isEncoding)), message('accepts.encoding')),
  separator: single(v.pipe(v.string(), v.length(1)), message('accepts.character')),
  decimal: oneOf(['.', ',']),
  header: whole(0, 10_000),
  headerRows: whole(1, MOST_HEADER_ROWS),
  sheet: text,
  na: texts,
  naIn: byColumn(v.string(), message('import.acceptsMarker')),
  keep: single(split(',', wholeNumeral(1, Number.MAX_SAFE_INTEGER)), message('accepts.rows')),
  type: byColumn(
    v.picklist(COLUMN_TYPES),
    message('accepts.columnType', { values: [...COLUMN_TYPES] }),
  ),
  reader: oneOf(['0.1']),
};
