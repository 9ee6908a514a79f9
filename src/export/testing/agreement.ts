import { flatOut } from '../../core/pace';
import { readTable } from '../../table/read';
import type { SourceFile } from '../../table/source';
import { cellOf, type Table } from '../../table/table';
import { type Assignment, assignRows } from '../assign';
import type { NamedFile } from '../file-names';
import { type CompactModel, isCompact, type Model, readOptionsOf } from '../model';
import { modelFile, openModel } from '../model-file';
import { pythonFiles } from '../python/files';
import { rowsFile } from '../rows';
import { DIALECTS } from '../sql/dialects';
import { sqlQuery } from '../sql/query';
import type { Case, Sheet } from './cases';
import { type Database, loading } from './databases';
import { clusterFile, context } from './fitted';

/** Runs the first file, a script, among the others, and gives the rows that it prints. */
export type RunPython = (files: NamedFile[], args: string[]) => Promise<string[][]>;

export interface Engines {
  databases: Database[];
  python?: RunPython;
}

/** A row's cluster and, for a mixture, its probability. Null for a row that is left out. */
type Answer = [cluster: number, probability?: number] | null;

const PLACE = 'place in the file';

const fileOf = (name: string, { csv }: Sheet): SourceFile => ({ name, bytes: new Blob([csv]) });

function answersOf({ table, tableRows, labels, certainty }: Assignment): Answer[] {
  const answers = Array.from({ length: table.rows }, (): Answer => null);
  tableRows.forEach((row, i) => (answers[row] = [labels[i], certainty?.values[i]]));
  return answers;
}

const parsed = (cluster: string, probability?: string): Answer =>
  cluster === '' ? null : [Number(cluster), probability ? Number(probability) : undefined];

/** In the order of `table`, which for a model with groups has one row per ID. */
async function askDatabase(
  database: Database,
  model: CompactModel,
  { header, rows }: Sheet,
  table: Table,
): Promise<Answer[]> {
  const { dialect } = database;
  // A database loads a column of bare numbers as numbers.
  const isBare = (j: number): boolean => rows.every((row) => /^(-?\d+(\.\d{4,})?)?$/.test(row[j]));
  const types = header.map((_, j) => (isBare(j) ? DIALECTS[dialect].doubleType : undefined));
  const cells = rows.map((row, place) => [place, ...row.map((cell) => cell || null)]);
  const names = [PLACE, ...header];
  const query = sqlQuery(model, dialect, names).text;
  const found = await database.run(loading(dialect, names, cells, [undefined, ...types]) + query);
  const at = model.groups ? 1 : names.length;
  const byKey = new Map(found.map((row) => [row[0], parsed(row[at], row[at + 2])]));
  if (found.length !== table.rows) throw new Error(`${dialect} gives ${found.length} rows`);
  return Array.from(
    { length: table.rows },
    (_, row) => byKey.get(String(model.groups ? cellOf(table.columns[0], row) : row)) ?? null,
  );
}

function compare(what: string, found: Answer[], expected: Answer[], skipped: number[] = []): void {
  if (found.length !== expected.length) {
    throw new Error(`${what} gives ${found.length} rows, not ${expected.length}`);
  }
  const row = expected.findIndex((answer, at) => {
    const [[cluster, probability], [own, ownProbability]] = [answer ?? [], found[at] ?? []];
    const close = probability === undefined || Math.abs(probability - ownProbability!) < 1e-6;
    return !skipped.includes(at + 1) && (cluster !== own || !close);
  });
  if (row >= 0) {
    const [a, b] = [found[row], expected[row]].map((answer) => JSON.stringify(answer));
    throw new Error(`${what} gives row ${row + 1} ${a}, not ${b}`);
  }
}

/**
 * Throws unless the script gives the app's clusters by default, on the clustered file, on the
 * exported rows and on each of `others`. Returns whether it came with a clean table.
 */
export async function checkScript(
  result: Awaited<ReturnType<typeof clusterFile>>,
  python: RunPython,
  others: [SourceFile, Assignment][] = [],
): Promise<boolean> {
  const { own, source, model } = result;
  const rows = await rowsFile({ ...own, source, names: model.names }, 'csv', flatOut);
  const tables: typeof others = [
    [source!.file, own],
    [{ name: 'exported.csv', bytes: rows }, own],
    ...others,
  ];
  const made = await pythonFiles(result, flatOut);
  const files = [...made, ...tables.map(([{ name, bytes }]): NamedFile => [name, bytes])];
  for (const [file, expected] of [[null, own] as const, ...tables]) {
    const printed = await python(files, file ? [file.name] : []);
    const found = printed.map((row) => parsed(row[1], own.certainty && row[2]));
    compare(`Given ${file?.name ?? 'no table'}, the script`, found, answersOf(expected));
  }
  return made.length > 1;
}

/**
 * Clusters a case's first table, and throws unless the saved model, SQL and Python give each row of
 * both tables the cluster that the app gives it. Returns the model.
 */
export async function checkAgreement(given: Case, { databases, python }: Engines): Promise<Model> {
  const result = await clusterFile(fileOf('first.csv', given.first), given);
  const { model, own, omit } = result;
  const saved = isCompact(model) ? await openModel(modelFile(model)) : null;
  const assigned = async (by: Model, sheet: Sheet): Promise<Assignment> => {
    const { table } = await readTable(fileOf('other.csv', sheet), readOptionsOf(by), flatOut);
    return assignRows(by, table, context);
  };
  const later = await assigned(model, given.second);
  // Only the script can tell the clustered table from another, and so leave out the same rows.
  const tables: [string, Sheet, Assignment, skipped: number[]][] = [
    ['first', given.first, own, omit],
    ['second', given.second, later, []],
  ];
  for (const [name, sheet, expected, skipped] of tables) {
    const check = (what: string, found: Answer[]): void =>
      compare(`On the ${name} table, ${what}`, found, answersOf(expected), skipped);
    check('the model', answersOf(await assigned(saved ?? model, sheet)));
    for (const database of saved ? databases : []) {
      check(database.dialect, await askDatabase(database, saved!, sheet, expected.table));
    }
  }
  if (python) await checkScript(result, python, [[fileOf('second.csv', given.second), later]]);
  return model;
}
