import { flatOut } from '../../core/pace';
import { Problem } from '../../core/problem';
import { loadTranslator } from '../../messages/translator';
import type { Column, Table } from '../../table/table';
import { prepare } from '../prepare';
import type { FeatureSettings } from '../prepared';

export type Cells = (number | string | null)[];

export const english = await loadTranslator('en');

export function columnOf(name: string, cells: Cells): Column {
  const base = {
    name,
    named: !/^Column \d+$/.test(name),
    missing: cells.filter((cell) => cell === null).length,
  };
  if (!cells.some((cell) => typeof cell === 'string')) {
    return {
      ...base,
      type: 'number',
      values: Float64Array.from(cells, (cell) => Number(cell ?? NaN)),
    };
  }
  const levels = [...new Set(cells.filter((cell) => typeof cell === 'string'))];
  const codes = Int32Array.from(cells, (cell) => levels.indexOf(cell as string));
  return { ...base, type: levels.length > 20 ? 'text' : 'category', codes, levels };
}

export function tableOf(cells: Record<string, Cells> | [string, Cells][]): Table {
  const entries = Array.isArray(cells) ? cells : Object.entries(cells);
  const columns = entries.map(([name, column]) => columnOf(name, column));
  return { name: 'test.csv', rows: entries[0][1].length, columns, notices: [] };
}

export function times<Cell>(length: number, cell: (row: number) => Cell): Cell[] {
  return Array.from({ length }, (_, row) => cell(row));
}

export function prepareWith(table: Table, settings: Partial<FeatureSettings> = {}) {
  const defaults = {
    columns: null,
    label: null,
    scale: 'standard' as const,
    missing: null,
    log: [],
    omit: [],
  };
  return prepare(table, { ...defaults, ...settings }, flatOut);
}

/** The English text of the problem that `work` ends in. */
export async function problemOf(work: () => unknown): Promise<string> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Problem) return english(error.detail);
    throw error;
  }
  throw new Error('There was no problem.');
}
