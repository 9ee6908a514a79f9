import { expect, test } from 'vitest';
import { defaultRoles, titleColumnOf } from './roles';
import { tableOf, times } from './testing/tables';

const ROWS = 60;
const measured = times(ROWS, Math.sin);
const scattered = (low, span) => times(ROWS, (i) => low + ((i * i * 7919) % span));
const verdicts = (cells) =>
  defaultRoles(tableOf(cells)).map(({ role, reason }) =>
    role === 'ignored' ? reason.key.split('.').at(-1) : role,
  );

test.each([
  ['CustomerID', scattered(100, 900), 'id'],
  ['customerid', scattered(100, 900), 'id'],
  ['学号', scattered(100, 900), 'id'],
  ['Unnamed: 0', times(ROWS, (i) => 3 * i), 'id'],
  ['visit', times(ROWS, (i) => i + 1), 'rowNumber'],
  ['ZIP Code', scattered(10_000, 80_000), 'code'],
  ['phone_number', scattered(5e9, 1e6), 'code'],
  ['Year', scattered(2007, 3), 'year'],
  ['order_date', scattered(20_240_101, 28), 'date'],
  ['joined', scattered(44_927, 365), 'date'],
  ['created_at', scattered(1.7e9, 1e6), 'date'],
  ['fee', times(ROWS, (i) => (i ? 2.5 : null)), 'constant'],
  ['note', times(ROWS, (i) => (i < 20 ? i / 3 : null)), 'mostlyEmpty'],
  ['blank', times(ROWS, () => null), 'empty'],
  ['town', times(ROWS, (i) => 'abc'[i % 3]), 'category'],
  ['comment', times(ROWS, (i) => `text ${i}`), 'text'],
  ['CLASS', scattered(0, 3), 'label'],
  ['Species', times(ROWS, (i) => 'abc'[i % 3]), 'label'],
])('%s is no feature', (name, cells, verdict) => {
  expect(
    verdicts([
      [name, cells],
      ['size', measured],
    ]),
  ).toEqual([verdict, 'feature']);
});

test.each([
  ['Age', times(ROWS, (i) => 18 + i)],
  ['income', times(ROWS, (i) => 15 + 2 * i)],
  ['2017', scattered(1900, 100)],
  ['years employed', scattered(0, 40)],
  ['income per year', scattered(900, 9000)],
  ['YearBuilt', scattered(1900, 100)],
  ['lines of code', scattered(10, 900)],
  ['uric acid', scattered(200, 300)],
  ['phone', scattered(20, 90)],
  ['NO', scattered(0, 30)],
  ['target', times(ROWS, Math.cos)],
  ['target', times(ROWS, (i) => 3 * (i >> 1))],
])('%s is a measurement', (name, cells) => {
  expect(
    verdicts([
      [name, cells],
      ['size', measured],
    ]),
  ).toEqual(['feature', 'feature']);
});

test('the columns of a tiny table are measurements', () => {
  expect(verdicts({ a: [1, 2, 3, 4], b: [2, 1, 5, 5] })).toEqual(['feature', 'feature']);
  expect(verdicts({ 'Column 1': [0, 0, 1, 1, 2], 'Column 2': [2, 0, 0, 0, 2] })).toEqual([
    'feature',
    'feature',
  ]);
  expect(verdicts({ a: [1], b: [2] })).toEqual(['feature', 'feature']);
});

test('a few sorted integers are the label only at an end of a file with no header', () => {
  const sorted = times(ROWS, (i) => 1 + Math.floor(i / 20));
  expect(verdicts({ 'Column 1': sorted, 'Column 2': measured })).toEqual(['label', 'feature']);
  expect(verdicts({ 'Column 1': measured, 'Column 2': sorted })).toEqual(['feature', 'label']);
  expect(verdicts({ size: measured, dose: sorted })).toEqual(['feature', 'feature']);
  expect(verdicts({ 'Column 1': sorted })).toEqual(['feature']);
});

test('of two class columns, one is the label and neither is a feature', () => {
  const roles = defaultRoles(
    tableOf({ size: measured, cluster: scattered(0, 3), target: scattered(0, 3) }),
  );
  expect(roles.map(({ role }) => role)).toEqual(['feature', 'ignored', 'label']);
});

test('a name titles a row, or else an ID', () => {
  const id = times(ROWS, (i) => i);
  const text = times(ROWS, (i) => `text ${i}`);
  expect(titleColumnOf(tableOf({ id, remark: text, 'Full name': text, measured }))).toBe(
    'Full name',
  );
  expect(titleColumnOf(tableOf({ id, remark: text, measured }))).toBe('id');
  expect(titleColumnOf(tableOf({ measured }))).toBeNull();
});
