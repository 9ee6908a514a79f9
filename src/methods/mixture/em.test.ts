import { describe, expect, test } from 'vitest';
import { flatOut } from '../../core/pace';
import { matrixOf } from '../testing/runs';
import { fitMixture } from './fit-mixture';
import cases from './fixtures/sklearn.json';
import { COVARIANCES } from './forms';
import { covarianceOf } from './gaussians';

const furthest = (ours, theirs) => Math.max(...theirs.map((value, i) => Math.abs(value - ours[i])));

describe.each(cases)('from scikit-learn’s start on $name', ({ points, start, fits }) => {
  test.each(COVARIANCES)('%s covariances give its parameters to 1e-6', async (form) => {
    const theirs = fits[form];
    const ours = await fitMixture(
      matrixOf(points),
      { start: Int32Array.from(start), form },
      flatOut,
    );
    const { gaussians } = ours;
    expect(
      furthest(
        gaussians.map(({ weight }) => weight),
        theirs.weights,
      ),
    ).toBeLessThan(1e-6);
    expect(
      furthest(
        gaussians.flatMap(({ mean }) => mean),
        theirs.means,
      ),
    ).toBeLessThan(1e-6);
    expect(furthest(gaussians.flatMap(covarianceOf), theirs.covariances)).toBeLessThan(1e-6);
    expect(furthest(ours.strengths, theirs.probabilities)).toBeLessThan(1e-6);
    expect([...ours.labels]).toEqual(theirs.labels);
    expect(ours.logLikelihood).toBeCloseTo(theirs.score, 8);
    expect(ours.bic).toBeCloseTo(theirs.bic, 5);
  });
});
