import { expect, test } from 'vitest';
import { workingOf } from '../../teaching/workings';
import { ALGORITHMS } from '../../methods/settings';
import { METRICS } from '../../core/distance';
import { DEFAULTS } from '../../workspace/settings';
import { pseudocodeFor } from './pseudocode';
import { analyse, context } from './testing/stage';

const CASES = [
  ...ALGORITHMS.flatMap((algo) => METRICS.map((metric) => ({ algo, metric }))).filter(
    ({ algo, metric }) => algo !== 'meanshift' || metric === 'euclidean',
  ),
  { refine: false, init: 'box', k: 20 },
  { init: 'first', centers: 6, dataSeed: 10, merge: 'nearest' },
  { init: 'farthest', d: 12, restarts: 2 },
  { init: 'canopy', d: 1 },
  { k: 1 },
  { n: 1 },
  { algo: 'dbscan', eps: 1e-6 },
  { algo: 'meanshift', bandwidth: 0.01, n: 400 },
];

test.each(CASES)('every step lights a line and has its numbers: %j', async (changes) => {
  const { run, matrix, fit } = await analyse({ ...DEFAULTS, sweep: false, n: 80, ...changes });
  const lit = pseudocodeFor(fit).flatMap(([, , ...kinds]) => kinds);
  const settings = { ...fit, ...run.resolved };
  for (const [step, { kind }] of run.steps.entries()) {
    expect(lit).toContain(kind);
    const frame = await run.frameAt(step, context);
    for (const focus of [null, matrix.rows - 1]) {
      const moment = { matrix, run, settings, step, frame, focus, nameOf: String, context };
      const { equations } = await workingOf(moment);
      expect(equations.length).toBeGreaterThan(0);
      // A figure that is not finite is written as a dash.
      expect(JSON.stringify(equations)).not.toMatch(/–|undefined|NaN/);
    }
  }
});
