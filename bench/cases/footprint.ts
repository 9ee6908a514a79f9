import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { greatest, max, median, sum } from 'd3-array';
import { App } from '../../e2e/support/app';
import { kSlider, newPage, quiet, reportOf, visit } from '../browser/visit';
import type { Bench, Case } from '../case';
import { matrixOf, writeCsv } from '../data';

const MOVES = 200;

interface Megabytes {
  /** What the process has allocated. */
  own: number;
  /** With the files that it maps: mostly Chromium's code, which every tab shares. */
  resident: number;
}

function memoryOfProcess(id: number): Megabytes {
  const status = readFileSync(`/proc/${id}/status`, 'utf8');
  const field = (name: string): number =>
    (Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)![1]) * 1024) / 1e6;
  return { own: field('VmRSS') - field('RssFile'), resident: field('VmRSS') };
}

/** Of the largest renderer: the process of the page and all its workers. */
async function memoryGauge({ browser }: Bench): Promise<() => Megabytes> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return () =>
    greatest(ids.filter((id) => existsSync(`/proc/${id}`)).map(memoryOfProcess), ({ own }) => own)!;
}

async function memoryOf(
  bench: Bench,
  n: number,
): Promise<{ opening: Megabytes[]; moving: Megabytes[] }> {
  const path = writeCsv(bench, matrixOf({ n, d: 8, centers: 5, std: 2, dataSeed: bench.seed }));
  const { page } = await visit(bench, { data: 'file', sweep: 'on' });
  const gauge = await memoryGauge(bench);
  const during = async (act: () => Promise<void>): Promise<Megabytes[]> => {
    const samples = [];
    const done = act()
      .then(() => quiet(page))
      .then(() => true);
    do samples.push(gauge());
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
      const all = [...opening, ...moving];
      const peak = max(all, ({ own }) => own)!;
      peaks.push(peak);
      found.read({
        what: `Peak, ${shape}`,
        value: peak,
        unit: 'MB',
        most: 600,
        note: `${max(all, ({ resident }) => resident)!.toFixed(0)} MB with Chromium's code`,
      });
      const quarter = Math.ceil(moving.length / 4);
      const level = (from: number): number =>
        median(moving.slice(from * quarter, (from + 1) * quarter), ({ own }) => own)!;
      const growth = level(3) / level(1) - 1;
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
    const [origin, shellAt, shownAt] = await page.evaluate(() => [
      performance.timeOrigin,
      probe.shellAt,
      probe.firstDotAt,
    ]);
    const scripts = await Promise.all(
      [...fetched].map(async ([url, at]) => {
        const body = await (await page.request.get(url)).body();
        return { url, at: at - origin, kB: gzipSync(body).length / 1000 };
      }),
    );
    const early = scripts.filter(({ at }) => at < shownAt);
    if (bench.profile)
      for (const { url, kB } of early) console.error(`${kB.toFixed(1).padStart(7)} kB  ${url}`);
    const note = `${early.length} files; ${sum(scripts, ({ kB }) => kB).toFixed(0)} kB once idle`;
    found.read({
      what: 'Gzipped JavaScript before the first points',
      value: sum(early, ({ kB }) => kB),
      unit: 'kB',
      most: 650,
      note,
    });
    const forShell = scripts.filter(({ at }) => at < shellAt);
    found.read({
      what: 'Gzipped JavaScript before the shell',
      value: sum(forShell, ({ kB }) => kB),
      unit: 'kB',
      most: 250,
      note: `shell at ${shellAt.toFixed(0)} ms, points at ${shownAt.toFixed(0)} ms`,
    });
  },
};

export const footprintCases = [memory, twoMillion, firstVisit];
