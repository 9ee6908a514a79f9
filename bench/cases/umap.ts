import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repeat, reportOf } from '../browser/visit';
import { type Case, short, timesOf } from '../case';
import { matrixOf } from '../data';
import { umapLearn } from '../peers/programs';

/** How much less trustworthy our picture may be, since the peer is not seeded. */
const SLACK = 0.002;

function umap(n: number, d: number): Case {
  return {
    name: `umap/${short(n)}x${d}`,
    async run(bench, found) {
      const blobs = { n, d, centers: 10, std: 4, dataSeed: bench.seed };
      const link = { ...blobs, layout: 'umap' };
      const layouts = await repeat(bench, link, async (app) => (await reportOf(app)).layout);
      const picture = join(bench.scratch, 'picture.f64');
      writeFileSync(picture, Float64Array.from(layouts[0].coordinates.flat()));
      const theirs = umapLearn<{ scores: [number, number] }>(bench, matrixOf(blobs), { picture });
      found.race({
        ours: timesOf(layouts.map(({ ms }) => ms)),
        peer: 'umap-learn',
        theirs: theirs?.times,
        target: 2,
        note:
          theirs &&
          `trustworthiness ${theirs.scores.map((score) => score.toFixed(3)).join(' against ')}`,
      });
      if (theirs)
        found.check(theirs.scores[0] > theirs.scores[1] - SLACK, 'it is less trustworthy');
    },
  };
}

export const umapCases = [umap(1800, 64), umap(20_000, 50)];
