import type { Metric } from '../../core/distance';
import { logPeak } from '../../methods/apply-rule';
import type { CompactRule, Gaussian, SplitsRule } from '../../methods/rule';
import { across, caseOf, double, less, numbered, type Step, sum, unchanged } from './expressions';

const WIDEST_PRODUCTS = 16;
/** PostgreSQL fails where EXP would round to zero. */
const LEAST_EXPONENT = -700;

/** The steps that follow the features `f0`, `f1`…, and what to select from the last of them. */
export interface RuleSql {
  steps: Step[];
  cluster: string;
  probability?: string;
}

/** An expression that orders the centres as their distances do. */
function distanceTo(center: number[], metric: Metric): string {
  if (metric === 'cosine') {
    const length = Math.hypot(...center) || 1;
    return sum(center.map((value, j) => `${double(-value / length)} * f${j}`));
  }
  const gaps = center.map((value, j) => less(`f${j}`, value));
  if (metric === 'manhattan') return sum(gaps.map((gap) => `ABS(${gap})`));
  // A product runs faster than POWER, but thousands of repeated terms are slow to plan.
  const wide = gaps.length > WIDEST_PRODUCTS;
  return sum(gaps.map((gap) => (wide ? `POWER(${gap}, 2)` : `(${gap}) * (${gap})`)));
}

/** Minus the logarithm of the weighted density, less a constant that all Gaussians share. */
function surpriseAt(gaussian: Gaussian): string {
  const squares = gaussian.whitening.map((row, j) => {
    const terms = row.map((weight, i) => {
      const at = j + 1 - row.length + i;
      return `${double(weight)} * (${less(`f${at}`, gaussian.mean[at])})`;
    });
    return `POWER(${sum(terms)}, 2)`;
  });
  return less(`(${sum(squares)}) / 2e0`, logPeak(gaussian));
}

/** The cluster of the least cost. A tie goes to the lowest. */
function cheapest(costs: string[]): RuleSql {
  const columns = numbered('d', costs);
  const names = columns.map(([, name]) => name);
  return {
    steps: [{ title: 'distances', columns }],
    cluster: caseOf(
      across('LEAST', names),
      names.map((name, cluster) => [name, cluster]),
    ),
  };
}

function mostProbable(gaussians: Gaussian[]): RuleSql {
  const { steps, cluster } = cheapest(gaussians.map(surpriseAt));
  const names = steps[0].columns.map(([, name]) => name);
  const kept = unchanged(steps[0].columns);
  const shares = names.map((name) => `EXP(GREATEST(lowest - ${name}, ${double(LEAST_EXPONENT)}))`);
  return {
    steps: [...steps, { title: 'lowest', columns: [...kept, [across('LEAST', names), 'lowest']] }],
    cluster,
    probability: `1e0 / (${sum(shares)})`,
  };
}

function descent({ splits, metric }: SplitsRule, at: number): string {
  const [near, far] = splits[at].map(({ center }) => distanceTo(center, metric));
  const [first, second] = splits[at].map((side) =>
    'cluster' in side
      ? String(side.cluster)
      : descent({ kind: 'splits', splits, metric }, side.split),
  );
  return caseOf('', [[`${near} <= ${far}`, first]], second);
}

export function ruleSql(rule: CompactRule): RuleSql {
  switch (rule.kind) {
    case 'centers':
      return cheapest(rule.centers.map((center) => distanceTo(center, rule.metric)));
    case 'splits':
      return { steps: [], cluster: rule.splits.length > 0 ? descent(rule, 0) : '0' };
    case 'gaussians':
      return mostProbable(rule.gaussians);
  }
}
