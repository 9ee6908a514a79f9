import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { max, median, sum } from 'd3-array';
import { App } from '../../e2e/support/app';
import { kSlider, newPage, quiet, reportOf, visit } from '../browser/visit';
import type { Bench, Case } from '../case';
import { matrixOf, writeCsv } from '../data';

const MOVES = 200;

/** Resident megabytes of the largest renderer: the process of the page and all its workers. */
async function residentMemory({ browser }: Bench): Promise<() => Promise<number>> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return async () => {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]);
    return (max(stdout.trim().split(/\s+/), Number)! * 1024) / 1e6;
  };
}

async function memoryOf(bench: Bench, n: number): Promise<{ opening: number[]; moving: number[] }> {
  const path = writeCsv(bench, matrixOf({ n, d: 8, centers: 5, std: 2, dataSeed: bench.seed }));
  const { page } = await visit(bench, { data: 'file', sweep: 'on' });
  const resident = await residentMemory(bench);
  const during = async (act: () => Promise<void>): Promise<number[]> => {
    const samples = [];
    const done = act()
      .then(() => quiet(page))
      .then(() => true);
    do samples.push(await resident());
    while (!(await Promise.race([done, page.waitForTimeout(50)])));
    return samples;
  };
  const opening = await during(() => page.getByLabel('Open file').setInputFiles(path));
  await kSlider(page).fill('3');
  const moving = await during(async () => {
    for (let move = 0; move < MOVES; move++) {
      await page.keyboard.press(move % 20 < 10 ? 'ArrowRight' : 'ArrowLeft');
      await (move % 20 === 19 ? quiet(page) : page.waitForTimeout(40));
    }
  });
  await page.context().close();
  return { opening, moving };
}

const memory: Case = {
  name: 'memory/100k-and-1M',
  async run(bench, found) {
    const peaks = [];
    for (const n of [100_000, 1_000_000]) {
      const { opening, moving } = await memoryOf(bench, n);
      const shape = `${n.toLocaleString('en-GB')} x 8`;
      const peak = max([...opening, ...moving])!;
      peaks.push(peak);
      found.read({
        what: `Peak, ${shape}`,
        value: peak,
        unit: 'MB',
        most: 600,
        note: `${max(opening)!.toFixed(0)} MB while opening`,
      });
      const quarter = Math.ceil(moving.length / 4);
      const growth =
        median(moving.slice(-quarter))! / median(moving.slice(quarter, 2 * quarter))! - 1;
      found.read({
        what: `Growth over ${MOVES} moves, ${shape}`,
        value: 100 * growth,
        unit: '%',
        most: 10,
      });
    }
    found.read({ what: 'Ratio of the peaks', value: peaks[1] / peaks[0], unit: 'times', most: 10 });
  },
};

const twoMillion: Case = {
  name: 'large/2Mx8',
  async run(bench, found) {
    const n = 2_000_000;
    const path = writeCsv(bench, matrixOf({ n, d: 8, centers: 5, std: 1, dataSeed: bench.seed }));
    const app = await visit(bench, { data: 'file', sweep: 'on' });
    const began = performance.now();
    await app.page.getByLabel('Open file').setInputFiles(path);
    await quiet(app.page);
    await app.plot();
    found.read({
      what: 'From the file to the result',
      value: performance.now() - began,
      unit: 'ms',
    });
    const { labels } = (await reportOf(app)).result;
    found.check(labels.filter(Number.isInteger).length === n, 'not every row has a cluster');
  },
};

const firstVisit: Case = {
  name: 'first-visit',
  async run(bench, found) {
    const page = await newPage(bench);
    const fetched = new Map<string, number>();
    page.context().on('requestfinished', (request) => {
      const url = request.url();
      const { startTime, responseEnd } = request.timing();
      if (url.endsWith('.js') && !fetched.has(url)) fetched.set(url, startTime + responseEnd);
    });
    await page.goto('./');
    await new App(page).plot();
    await quiet(page);
    const shown = await page.waitForFunction(() => probe.firstDotAt);
    const shownAt = (await shown.jsonValue()) + (await page.evaluate(() => performance.timeOrigin));
    const scripts = await Promise.all(
      [...fetched].map(async ([url, at]) => {
        const body = await (await page.request.get(url)).body();
        return { url, early: at < shownAt, kB: gzipSync(body).length / 1000 };
      }),
    );
    const early = scripts.filter((script) => script.early);
    if (bench.profile)
      for (const { url, kB } of early) console.error(`${kB.toFixed(1).padStart(7)} kB  ${url}`);
    const note = `${early.length} files; ${sum(scripts, ({ kB }) => kB).toFixed(0)} kB once idle`;
    found.read({
      what: 'Gzipped JavaScript before the first points',
      value: sum(early, ({ kB }) => kB),
      unit: 'kB',
      most: 250,
      note,
    });
  },
};

export const footprintCases = [memory, twoMillion, firstVisit];
