import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'd3-array';
import { near } from '../agreement';
import { quiet, repeat, reportOf } from '../browser/visit';
import { type Case, short, timesOf } from '../case';
import { matrixOf } from '../data';
import { clusGap, sklearn } from '../peers/programs';

const GAP_TOLERANCE = 0.1;

function sweep(n: number): Case {
  return {
    name: `sweep/${short(n)}x2`,
    async run(bench, found) {
      const blobs = { n, d: 2, centers: 5, std: 1, dataSeed: bench.seed };
      const link = { ...blobs, sweep: 'on', kMax: 20, refs: 0, refine: 'off' };
      const curves = await repeat(bench, link, async (app) => (await reportOf(app)).chooseK);
      const theirs = sklearn<{ sse: number[] }>(bench, matrixOf(blobs), {
        work: 'sweep',
        kMax: 20,
      });
      const ours = timesOf(curves.map(({ fitMs }) => fitMs));
      found.race({ ours, peer: 'scikit-learn', theirs: theirs?.times, target: 4 });
      const { sse, sampleSize } = curves[0];
      found.check(sampleSize === n, `only ${sampleSize} rows were fitted`);
      if (!theirs) return;
      // The starts differ, so only k = 1 has a single right answer.
      found.check(near(sse[0], theirs.sse[0], 1e-9), 'the SSE for k = 1 differs');
      const share = median(sse, (value, i) => value / theirs.sse[i])!;
      found.check(near(share, 1, 0.05), `the SSE curve is ${share} of the peer's`);
    },
  };
}

function gap(name: string, refine: string, nstart: number): Case {
  return {
    name: `gap/${name}`,
    async run(bench, found) {
      const blobs = { n: 300, d: 3, centers: 6, std: 0.6, dataSeed: bench.seed };
      const extent = { kMax: 10, refs: 100 };
      const link = { ...blobs, ...extent, sweep: 'on', refine };
      const curves = await repeat(bench, link, async (app) => (await reportOf(app)).chooseK);
      const theirs = clusGap<{ gap: number[] }>(bench, matrixOf(blobs), { ...extent, nstart });
      const ours = timesOf(curves.map(({ ms }) => ms));
      found.race({ ours, peer: `clusGap, nstart=${nstart}`, theirs: theirs?.times, target: 10 });
      found.check(curves[0].gapSampleSize === blobs.n, 'the gap used a sample');
      if (!theirs) return;
      // One random start often ends in a local optimum, and then only k = 1 is comparable.
      const apart = curves[0].gap
        .slice(0, nstart > 1 ? undefined : 1)
        .map((value, i) => Math.abs(value - theirs.gap[i]));
      found.check(
        apart.every((by) => by < GAP_TOLERANCE),
        `the gaps differ by ${apart.join(', ')}`,
      );
    },
  };
}

const silhouette: Case = {
  name: 'silhouette/20kx2',
  async run(bench, found) {
    const blobs = { n: 20_000, d: 2, centers: 8, std: 1, dataSeed: bench.seed };
    const labels = join(bench.scratch, 'labels.i32');
    const scores = await repeat(bench, blobs, async (app) => {
      await app.openTab('Quality');
      await app.page.getByText('Scores use all 20,000').waitFor();
      await quiet(app.page);
      writeFileSync(labels, Int32Array.from((await reportOf(app)).result.labels));
      await app.openTab('Clusters');
      return app.page.evaluate(() => {
        const { sent, answered, output } = probe.jobs.findLast(
          ({ name }) => name === 'explain.quality',
        )!;
        return { ms: answered! - sent, score: (output as { silhouette: number }).silhouette };
      });
    });
    const theirs = sklearn<{ score: number }>(bench, matrixOf(blobs), {
      work: 'silhouette',
      labels,
    });
    found.race({
      ours: timesOf(scores.map(({ ms }) => ms)),
      peer: 'scikit-learn',
      theirs: theirs?.times,
      target: 4,
    });
    const { score } = scores.at(-1)!;
    if (theirs) found.check(near(score, theirs.score, 1e-6), `${score}, not ${theirs.score}`);
  },
};

export const choosingCases = [
  ...[500, 1000, 5000, 10_000, 20_000].map(sweep),
  gap('one-start', 'off', 1),
  gap('default', 'on', 25),
  silhouette,
];
