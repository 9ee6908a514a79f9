import { max, median } from 'd3-array';
import type Plotly from 'plotly.js';
import { boxOf, type Box, circle, timeToPicture } from '../browser/gestures';
import { profiled } from '../browser/trace';
import { newPage, quiet, visit } from '../browser/visit';
import { type Bench, type Case, short, type Times, timesOf } from '../case';
import { npmPeer } from '../peers/programs';
import { type Blobs, matrixOf } from '../data';
import { MOST_PLOTLY_POINTS } from '../../src/views/plot2d/traces';

const K = 8;
const PLAIN_LLOYD = { k: K, init: 'first', refine: 'off', step: 1 };

async function redrawWithPlotly(
  bench: Bench,
  values: Float64Array,
  box: Box,
  split: boolean,
): Promise<Times> {
  const page = await newPage(bench);
  // Unlike `setContent`, a navigation runs the probe's script.
  await page.goto('data:text/html,<div></div>');
  await page.addScriptTag({ path: npmPeer('plotly.js', 'dist/plotly-gl2d.min.js') });
  const encoded = Buffer.from(values.buffer, values.byteOffset, values.byteLength).toString(
    'base64',
  );
  const times = await page.evaluate(
    async ([text, { width, height }, k, traceEach]) => {
      const plotly = Reflect.get(globalThis, 'Plotly') as typeof Plotly;
      const decoded = atob(text);
      const xy = new Float64Array(
        new Uint8Array(decoded.length).map((_zero, i) => decoded.charCodeAt(i)).buffer,
      );
      const [x, y] = [0, 1].map((j) =>
        new Float64Array(xy.length / 2).map((_zero, row) => xy[2 * row + j]),
      );
      const common = { type: 'scattergl', mode: 'markers' } as const;
      const ms = [];
      for (let step = 0; step < 3; step++) {
        const color = x.map((value) => Math.floor(Math.abs(value) + step / 3) % k);
        const traces = traceEach
          ? Array.from({ length: k }, (_none, cluster) => {
              const own = (_value: number, row: number): boolean => color[row] === cluster;
              return { ...common, x: x.filter(own), y: y.filter(own), marker: { size: 2 } };
            })
          : [{ ...common, x, y, marker: { size: 2, color } }];
        const began = performance.now();
        await plotly.react(document.querySelector('div')!, traces as Plotly.Data[], {
          width,
          height,
          showlegend: false,
        });
        // Reading a pixel waits until WebGL has drawn.
        const gl = document.querySelector('canvas')!.getContext('webgl')!;
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        ms.push((await probe.frameEnd()) - began);
        if (step > 0 && ms[step] > 2500) break;
      }
      // The first call sets the plot up, and is no redraw.
      return ms.slice(1);
    },
    [encoded, box, K, split] as const,
  );
  await page.context().close();
  return timesOf(times);
}

async function timeSteps(bench: Bench, blobs: Blobs): Promise<{ times: number[]; box: Box }> {
  const app = await visit(bench, { ...blobs, ...PLAIN_LLOYD });
  const { page } = app;
  const box = await boxOf(await app.plot());
  await page.getByRole('slider', { name: 'Step', exact: true }).focus();
  await quiet(page);
  const times: number[] = [];
  await profiled(bench, page, async () => {
    for (let run = 0; run <= bench.runs; run++)
      times.push(await timeToPicture(page, 'ArrowRight', blobs.n));
  });
  await page.context().close();
  return { times, box };
}

/** The largest cloud whose points Plotly draws. */
const plotlyStep: Case = {
  name: `step/${short(MOST_PLOTLY_POINTS)}`,
  async run(bench, found) {
    const blobs = { n: MOST_PLOTLY_POINTS, d: 2, centers: K, std: 2, dataSeed: bench.seed };
    const { times } = await timeSteps(bench, blobs);
    found.read({ what: 'Median step', value: median(times)!, unit: 'ms', most: 50 });
  },
};

function redraw(n: number, target: number): Case {
  return {
    name: `redraw/${short(n)}`,
    async run(bench, found) {
      const blobs = { n, d: 2, centers: K, std: 2, dataSeed: bench.seed };
      const { times, box } = await timeSteps(bench, blobs);
      const ours = timesOf(times);
      if (!bench.peers) return found.race({ ours, peer: 'Plotly scattergl', target });
      const { values } = matrixOf(blobs);
      const one = await redrawWithPlotly(bench, values, box, false);
      const each = await redrawWithPlotly(bench, values, box, true);
      const [theirs, note] =
        median(one.warm)! < median(each.warm)! ? [one, 'one trace'] : [each, 'a trace per cluster'];
      found.race({ ours, peer: 'Plotly scattergl', theirs, target, note });
    },
  };
}

function cloud(n: number): Case {
  return {
    name: `3d/${short(n)}`,
    async run(bench, found) {
      const app = await visit(bench, {
        n,
        d: 3,
        centers: K,
        std: 2,
        dataSeed: bench.seed,
        ...PLAIN_LLOYD,
        view: '3d',
      });
      const { page } = app;
      const box = await boxOf(await app.plot('3d'));
      const during = async (act: () => Promise<unknown>) => {
        await page.evaluate(() =>
          Object.assign(probe, { uploadedBytes: 0, draws: 0, pointDraws: [] }),
        );
        await act();
        return page.evaluate(() => ({
          bytes: probe.uploadedBytes,
          draws: probe.draws,
          points: probe.pointDraws,
        }));
      };
      const drawn = async (): Promise<void> => {
        await quiet(page);
        // A large cloud fills in over many frames. One that never stops shows up as idle draws.
        for (let wait = 0, before = -1; wait < 100; wait++) {
          const draws = await page.evaluate(async () => (await probe.frameEnd(), probe.draws));
          if (draws === before) return;
          before = draws;
          await page.waitForTimeout(300);
        }
      };
      await page.getByRole('slider', { name: 'Step', exact: true }).focus();
      await drawn();
      const steps = 2;
      const stepping = await during(async () => {
        for (let step = 0; step < steps; step++)
          await page.keyboard.press('ArrowRight').then(drawn);
      });
      found.check(stepping.points.length > 0, 'a step drew no points');
      found.read({
        what: 'Uploaded for a step',
        value: stepping.bytes / steps,
        unit: 'bytes',
        most: 4 * n + 4096,
        note: 'a label a row, and 4 kB for the palette',
      });
      const idle = await during(() => page.waitForTimeout(1000));
      found.read({ what: 'Drawn in an idle second', value: idle.draws, unit: 'calls', most: 0 });
      const began = performance.now();
      const { points } = await during(() => circle(page, box, true));
      found.check(points.length > 0, 'an orbit drew no points');
      const note = `at most ${max(points)}; a frame every ${Math.round((performance.now() - began) / points.length)} ms`;
      found.read({
        what: 'Median frame of an orbit',
        value: median(points) ?? 0,
        unit: 'points',
        note,
      });
    },
  };
}

export const drawingCases = [
  plotlyStep,
  redraw(100_000, 20),
  redraw(1_000_000, 50),
  ...[1000, 100_000, 1_000_000].map(cloud),
];
