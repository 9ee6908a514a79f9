import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { flatOut } from '../../core/pace';
import { DEFAULT_FIT } from '../../methods/settings';
import { resultOf } from '../testing/models';
import { pythonFiles } from './files';

// `npm run corpus` runs the scripts.

async function filesFor(text, { fit = {}, ...settings } = {}) {
  const result = await resultOf(text, [[1]], settings);
  const outcome = { k: 1, centers: Float64Array.of(1), sizes: [4] };
  const parts = { ...result, omit: [], settings: { ...DEFAULT_FIT, ...fit }, outcome };
  const files = await pythonFiles(parts, flatOut);
  return Promise.all(files.map(async ([name, content]) => [name, await content.text()]));
}
const scriptFor = async (header, fit) =>
  (await filesFor(`${header}\n0\n2\n10\n12\n`, { fit }))[0][1];

test('only a fit that scikit-learn can repeat is offered again', async () => {
  expect(await scriptFor('a')).toContain('KMeans(len(centers), init=centers');
  expect(await scriptFor('a', { metric: 'manhattan' })).not.toContain('sklearn');
});

test('a column name appears only as an escaped string', async () => {
  const script = await scriptFor(String.raw`"odd""){x}\"`);
  expect(script.replaceAll(String.raw`"odd\"){x}\\"`, '')).not.toContain('odd');
});

const ROWS = 'x,1\ny,3\nz,9\nw,2\n';

test.each([
  ['a plain file', `n,a\n${ROWS}`],
  ['a title', `Sales report\n\nn,a\n${ROWS}`],
  ['currencies, brackets and a trailing minus', 'n,a\nx,"R$1,200"\ny,(3)\nz,4-\nw,NA\n'],
  ['a cell of two lines', `n,a\n"v\nv",4\n${ROWS}`],
  ['a long file', `n,a\n${'"v, v",4\n'.repeat(9000)}${ROWS}`],
])('%s needs no clean table', async (_, text) => {
  const files = await filesFor(text, { columns: ['a'] });
  expect(files.map(([name]) => name)).toEqual(['my.data-clusters.py']);
  expect(files[0][1]).toContain('TABLES = ["my.data.csv"');
});

test.each([
  ['a totals row', `n,a\n${ROWS}Total,15\n`],
  ['a stray quote', `n,a\n"x,1\ny,3\nz,9\nw,2\n`],
  ['wide digits', 'n,a\nx,１\ny,3\nz,9\nw,2\n'],
  ['JSON under another name', '[{"a": 1}, {"a": 3}, {"a": 9}, {"a": 2}]'],
])('%s comes with a clean table', async (_, text) => {
  const [[, script], clean] = await filesFor(text, { columns: ['a'] });
  expect(clean).toEqual(['my.data-clean.csv', 'clusterlens_row,a\r\n1,1\r\n2,3\r\n3,9\r\n4,2\r\n']);
  // A zlib stream ends in the checksum by which the script knows the original.
  const checksum = Buffer.from(zlibSync(Buffer.from(text)).slice(-4)).readUInt32BE();
  expect(script).toContain(`zlib.adler32(path.read_bytes()) == ${checksum}:`);
});
