import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { Cancelled, Problem } from '../core/problem';
import { checkShape } from './limits';
import { previewTable, readTable } from './read';
import { fileOf, lines, outcome, read } from './testing/reading';

const RUNS = 300;

const word = fc
  .string({ unit: fc.constantFrom(...Array.from('abé中😀 ,;|\t"\'\n\r#=')), maxLength: 8 })
  .map((middle) => `w${middle}z`);
const number = fc.oneof(
  fc.integer({ min: -999, max: 999 }),
  // Two decimals, since three could be a group of thousands.
  fc.integer({ min: -1e8, max: 1e8 }).map((cents) => cents / 100),
);
const tables = fc
  .array(fc.constantFrom(number, number, word), { minLength: 1, maxLength: 5 })
  .chain((kinds) => fc.array(fc.tuple(number, ...kinds), { minLength: 2, maxLength: 25 }));
const dialects = fc.record({
  separator: fc.constantFrom(',', ';', '\t', '|', '  '),
  decimal: fc.constantFrom('.', ','),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'utf16le'),
  quoteAll: fc.boolean(),
  title: fc.boolean(),
  finalLineEnd: fc.boolean(),
});

test('any table, written in any dialect, reads back equal', async () => {
  await fc.assert(
    fc.asyncProperty(tables, dialects, async (rows, dialect) => {
      const { separator, decimal, lineEnd, encoding, quoteAll, title, finalLineEnd } = dialect;
      const names = rows[0].map((_, i) => `name${i}`);
      const write = (cell) => {
        const text = typeof cell === 'number' ? String(cell).replace('.', decimal) : cell;
        const quoted = quoteAll || text.includes(separator[0]) || /["\r\n\t]/.test(text);
        return quoted ? `"${text.replaceAll('"', '""')}"` : text;
      };
      const body = [names, ...rows].map((row) => row.map(write).join(separator)).join(lineEnd);
      const text = `\ufeff${title ? `Report${lineEnd}${lineEnd}` : ''}${body}${finalLineEnd ? lineEnd : ''}`;
      const result = await read(Buffer.from(text, encoding));
      expect([result.names, result.rows]).toEqual([names, rows]);
    }),
    { seed: 1, numRuns: RUNS },
  );
});

test('any table, written as JSON or JSON Lines, reads back equal', async () => {
  await fc.assert(
    fc.asyncProperty(tables, fc.boolean(), async (rows, asLines) => {
      const records = rows.map((row) => Object.fromEntries(row.map((cell, i) => [`c${i}`, cell])));
      const text = asLines
        ? records.map((r) => JSON.stringify(r)).join('\n')
        : JSON.stringify(records);
      expect((await read(text)).rows).toEqual(rows);
    }),
    { seed: 1, numRuns: RUNS / 3 },
  );
});

test('arbitrary input gives a Problem, or a table that its own options give again', async () => {
  const pieces = [
    ...Array.from(',,;\t |"\n\n\r#[]{}:-.a012'),
    '1,5',
    '2020',
    'NA',
    'Total',
    '[1, 2]',
    '"x"',
  ];
  const inputs = fc.oneof(
    {
      arbitrary: fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' }),
      weight: 4,
    },
    { arbitrary: fc.uint8Array({ maxLength: 60 }), weight: 1 },
    { arbitrary: fc.json(), weight: 1 },
  );
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      if ((await outcome(input)) !== 'table') return;
      const { names, rows, written, reading } = await read(input);
      expect(new Set(names).size).toBe(names.length);
      expect(written.map((cells) => cells.length)).toEqual(rows.map(() => names.length));
      const again = await read(input, reading.options);
      expect([again.names, again.rows]).toEqual([names, rows]);
      expect((await previewTable(fileOf(input), {})).reading).toEqual(reading);
    }),
    { seed: 2, numRuns: RUNS * 2 },
  );
});

test('reading reports rising progress, and can be cancelled', async () => {
  const file = fileOf(lines(30_000, (i) => `${i},${i % 7}`));
  const shares: number[] = [];
  await readTable(file, {}, { ...flatOut, progress: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(3);
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
  const cancelled = { ...flatOut, due: () => true, rest: () => Promise.reject(new Cancelled()) };
  await expect(readTable(file, {}, cancelled)).rejects.toBeInstanceOf(Cancelled);
});

test('the limits admit what they state, and refuse more', async () => {
  expect(() => checkShape(3_000_000, 16)).not.toThrow();
  expect(() => checkShape(12_500, 4000)).not.toThrow();
  expect(() => checkShape(12_501, 4000)).toThrow(new Problem('table.tooManyCells', { limit: 5e7 }));
  expect(() => checkShape(3_000_001, 1)).toThrow('table.tooManyRows');
  const huge = { name: 'huge.csv', bytes: { size: 500 * 2 ** 20 + 1 } };
  await expect(readTable(huge, {}, flatOut)).rejects.toThrow('table.tooLarge');
});
