import { maxIndex, minIndex } from 'd3-array';
import { squaredDistance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import { message } from '../../messages/message';
import { logPeak, membershipsOf, squaredMahalanobis } from '../apply-rule';
import type { Teaching } from '../define';
import type { Gaussian } from '../rule';
import { type Equation, indexed, numeral, series, vector } from '../shared/notation';
import type { ShownStep, Working } from '../shared/shown-step';
import { covarianceOf } from './gaussians';
import type { MixtureStep } from './steps';

const MOST_SCORES = 3;

const gaussiansAt = ({ run }: ShownStep, step: number): Gaussian[] =>
  (run.steps[Math.max(0, step)] as MixtureStep).gaussians;

/** How one row is shared out; by default the least certain row. */
function sharing(shown: ShownStep): Working {
  const { matrix, frame, step, focus, nameOf } = shown;
  const row = focus ?? minIndex(frame.strengths!);
  const point = rowOf(matrix, row);
  const gaussians = gaussiansAt(shown, step);
  const shares = membershipsOf(gaussians)(point);
  const likeliest = [...shares.keys()].sort((a, b) => shares[b] - shares[a]).slice(0, MOST_SCORES);
  const scores = likeliest.map((c): Equation => {
    const peak = logPeak(gaussians[c]) - (matrix.dims * Math.log(2 * Math.PI)) / 2;
    const squared = squaredMahalanobis(gaussians[c], point);
    return [
      indexed('s', c),
      `ln ${indexed('h', c)} − ${indexed('d', c)}²/2`,
      `${numeral(peak)} − ${numeral(squared)}/2`,
      numeral(peak - squared / 2),
    ];
  });
  const [cluster] = likeliest;
  const share = shares[cluster];
  const ratio = { over: `exp ${indexed('s', cluster)}`, under: 'Σ exp sⱼ' };
  return {
    setup: message('mixture.work.row', { name: nameOf(row), at: vector(point) }),
    equations: [...scores, [indexed('r', cluster), ratio, numeral(share)]],
    conclusion: message('mixture.work.share', { name: nameOf(row), share, cluster }),
  };
}

function matrixText(covariance: number[], dims: number): string {
  if (covariance.length === dims) return `diag${vector(covariance)}`;
  return `[${series(dims, (j) => vector(covariance.slice(j * dims, (j + 1) * dims)), ', ')}]`;
}

/** The Gaussian of the picked row, or else the one that moved furthest. */
function reshaping(shown: ShownStep): Working {
  const { matrix, frame, step, focus, settings } = shown;
  const [before, gaussians] = [step - 1, step].map((at) => gaussiansAt(shown, at));
  const shifts = gaussians.map(({ mean }, c) => squaredDistance(mean, before[c].mean));
  const cluster = focus === null ? maxIndex(shifts) : frame.labels[focus];
  const { weight, mean } = gaussians[cluster];
  const size = weight * matrix.rows;
  return {
    setup: message('mixture.work.cluster', { cluster }),
    equations: [
      [
        'π',
        { over: 'Σ r', under: 'n' },
        { over: numeral(size), under: numeral(matrix.rows) },
        numeral(weight),
      ],
      [
        'μ',
        { over: 'Σ r x', under: 'Σ r' },
        { over: vector(mean.map((value) => value * size)), under: numeral(size) },
        vector(mean),
      ],
      ['C', matrixText(covarianceOf(gaussians[cluster]), matrix.dims)],
    ],
    conclusion: message(`mixture.work.${settings.covariance}`),
  };
}

export const teaching: Teaching = {
  workings: { seed: reshaping, expect: sharing, maximize: reshaping, done: sharing },
};
