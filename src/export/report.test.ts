import { expect, test } from 'vitest';
import { english, prepareWith, tableOf, times } from '../prepare/testing/tables';
import { reportJson } from './report';

test('the notices of a file’s report include the advice on screen', async () => {
  const table = tableOf({
    height: times(200, (row) => (row % 10 === 0 ? -999 : 150 + ((row * 7) % 41))),
    weight: times(200, (row) => 50 + ((row * 11) % 37)),
  });
  const parts = { link: '', table, prepared: await prepareWith(table), fit: null, sweep: null };
  const noticesOf = (source) => JSON.parse(reportJson({ ...parts, source }, english)).notices;
  expect(noticesOf({})).toContainEqual(expect.stringContaining('-999'));
  expect(noticesOf(null)).toEqual([]);
});
