import { DuckDBInstance } from '@duckdb/node-api';
import { DIALECTS, type SqlDialect } from '../sql/dialects';

export interface Database {
  dialect: SqlDialect;
  /** Runs statements, and gives the rows of the last as text, with '' for NULL. */
  run(statements: string): Promise<string[][]>;
  close(): Promise<void>;
}

export async function startDuckDb(): Promise<Database> {
  const connection = await (await DuckDBInstance.create(':memory:', { threads: '1' })).connect();
  return {
    dialect: 'duckdb',
    async run(statements) {
      const rows = (await connection.runAndReadAll(statements)).getRows();
      return rows.map((row) => row.map((value) => String(value ?? '')));
    },
    close: async () => connection.closeSync(),
  };
}

/** Statements that make `your_table` of these rows. A column is text unless `types` gives its type. */
export function loading(
  dialect: SqlDialect,
  header: string[],
  rows: (string | number | null)[][],
  types: (string | undefined)[] = [],
): string {
  const sql = DIALECTS[dialect];
  const columns = header.map((name, j) => `${sql.identifier(name)} ${types[j] ?? sql.textType}`);
  const values = rows.map(
    (row) => `(${row.map((cell) => (cell === null ? 'NULL' : sql.string(String(cell)))).join()})`,
  );
  return `DROP TABLE IF EXISTS your_table;
CREATE TABLE your_table (${columns.join()});
INSERT INTO your_table VALUES ${values.join()};
`;
}
