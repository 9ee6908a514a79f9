import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { read } from '../table/testing/reading';
import { cellOf } from '../table/table';
import { daysOf } from './days';
import { groupTable, planGroups } from './group';
import { english, prepareWith, problemOf, tableOf, times } from './testing/tables';

const SALES = `customer_id,date,amount,price,city
7,2024-01-01,10.5,2.5,Oslo
3,2024-03-01,5,1,Rome
7,2024-02-20,20,3.5,Oslo
,2024-01-05,1,1,Rome
3,2024-01-10,,2,Rome
`;

const cellsIn = (table) =>
  Object.fromEntries(
    table.columns.map((column) => [column.name, times(table.rows, (row) => cellOf(column, row))]),
  );

test('one row per ID has its count, totals and days since the last date', async () => {
  const { table } = await read(SALES);
  const grouped = await groupTable(table, await planGroups(table, 'customer_id', flatOut), flatOut);
  expect(cellsIn(grouped)).toEqual({
    customer_id: [7, 3],
    count: [2, 2],
    'days since last date': [10, 0],
    'amount (sum)': [30.5, 5],
    'amount (mean)': [15.25, 5],
    'price (sum)': [6, 3],
    'price (mean)': [3, 1.5],
    city: ['Oslo', 'Rome'],
  });
  expect(grouped.notices.map((notice) => english(notice))).toEqual([
    '1 row has no “customer_id” and is in no group.',
  ]);
  const { resolved } = await prepareWith(grouped);
  expect(resolved.columns).toEqual(['days since last date', 'amount (sum)', 'price (mean)']);
});

test('a second table is counted to the same day, and must have the columns', async () => {
  const groups = await planGroups((await read(SALES)).table, 'customer_id', flatOut);
  const { table } = await read(SALES.replace('2024-03-01', '2024-02-28'));
  expect(cellsIn(await groupTable(table, groups, flatOut))['days since last date']).toEqual([
    10, 2,
  ]);
  const lacking = () => groupTable(tableOf({ customer_id: [1] }), groups, flatOut);
  expect(await problemOf(lacking)).toContain('lacks columns');
});

test('grouping is offered for the ID of a person that repeats', async () => {
  const { notices } = await prepareWith(
    tableOf({
      order_id: times(90, (row) => 500 + Math.floor(row / 2)),
      customer_id: times(90, (row) => row % 12),
      amount: times(90, Math.sqrt),
    }),
  );
  expect(notices.map(({ remedies }) => remedies[0].change)).toEqual([{ group: 'customer_id' }]);
});

// 4 March 2024 is day 19,786 since 1970.
test.each([
  [['2024-03-04 23:10:00+02:00'], false],
  [['2024年3月4日'], false],
  [['Mon, 4 Mar 2024'], false],
  [['March 4, 2024'], false],
  [['04.03.24'], false],
  [['4/3/2024', '31/1/2024'], false],
  [['3/4/2024 8:26', '1/31/2024'], false],
  [['3/4/2024'], true],
  [['20240304'], false],
  [['45355'], false],
  [['1709553600'], false],
])('%j starts on 4 March 2024', (texts, guessed) => {
  const found = daysOf(texts);
  expect([found.days[0], found.guessed]).toEqual([19_786, guessed]);
});
