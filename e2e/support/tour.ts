import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { parquetWriteBuffer } from 'hyparquet-writer';
import writeWorkbook from 'write-excel-file/node';
import { type App, TAB_OF_VIEW } from './app';
import { colorsDrawn } from './pixels';

// Enough rows that the unzip library would start a worker of its own, if it were given the chance.
const xs = Array.from({ length: 8000 }, (_, row) => (row % 2) * 100 + (row % 7) / 8);
const ys = xs.map((x, row) => x + (row % 5) / 4);

function parquet(codec: 'SNAPPY' | 'GZIP') {
  const columnData = [
    { name: 'x', data: xs, type: 'DOUBLE' as const },
    { name: 'y', data: ys, type: 'DOUBLE' as const },
  ];
  return new Uint8Array(parquetWriteBuffer({ columnData, codec, compressors: { GZIP: gzipSync } }));
}

/** Uses the parts that load on demand: both plots, the pool, a sample, readers, tabs and exports. */
export async function tour(app: App, address: string) {
  const { page } = app;
  await page.goto(`${address}?centers=3&std=0.5&dataSeed=42&d=3&kMax=5&refs=3&step=end`);
  await app.settled();
  await expect.poll(async () => colorsDrawn(await app.plot('3d'), 3)).toBe(3);
  await page.getByRole('radio', { name: '2D' }).check();
  await expect.poll(async () => colorsDrawn(await app.plot('2d'), 3)).toBe(3);
  expect((await app.report()).chooseK.recommended).toBe(3);

  await page.goto(`${address}?data=penguins&sweep=off&step=end`);
  await app.settled();
  for (const tab of await page.getByRole('tab').all()) await tab.click();
  for (const view of Object.keys(TAB_OF_VIEW)) await app.openTab(view);
  const workbook = await writeWorkbook([
    ['x', 'y'],
    ...xs.map((x, row) => [x, ys[row]]),
  ]).toBuffer();
  for (const [name, bytes] of [
    ['book.xlsx', workbook],
    ['snappy.parquet', parquet('SNAPPY')],
    ['gzip.parquet', parquet('GZIP')],
  ] as const) {
    await app.openFile(name, bytes);
    expect((await app.report()).data).toMatchObject({ name, rows: xs.length });
  }
  expect(String(await app.download('Rows with clusters (CSV)'))).toContain('x,y,cluster');
  await expect(page.getByRole('alert')).toHaveCount(0);
}
