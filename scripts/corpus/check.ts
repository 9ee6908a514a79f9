import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One row of the table. `run` throws to fail, and otherwise says what it found. */
export interface Check {
  part: string;
  name: string;
  run(): Promise<string>;
}

/** The entries of a part's expected.json; none when the folder lacks that part. */
export function expectedIn<Entry>(folder: string): [file: string, expected: Entry][] {
  const path = join(folder, 'expected.json');
  if (!existsSync(path)) return [];
  return Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Record<string, Entry>);
}

export function assertClose(what: string, found: number | undefined, expected: number): void {
  if (found !== undefined && Math.abs(found - expected) <= 1e-7 * Math.abs(expected) + 1e-12)
    return;
  throw new Error(`${what}: ${found}, not ${expected}`);
}

export function assertSame(what: string, found: unknown, expected: unknown): void {
  const [a, b] = [JSON.stringify(found), JSON.stringify(expected)];
  if (a !== b) throw new Error(`${what}: ${a}, not ${b}`);
}
