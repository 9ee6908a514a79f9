import { least } from 'd3-array';
import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { fitMixture, type MixtureOptions } from './fit-mixture';
import { factor, type Moments, triangleOf } from './gaussians';

// K-means cuts across long groups, and EM often cannot undo that. With Gaussians to spare, each
// settles inside one group, and merging them gives a start that follows the groups.

const SPARE = 6;
/** Enough for the spare Gaussians to turn along their groups. */
const ITERATIONS = 20;
const LEAST_VARIANCE = 1e-300;

interface Piece extends Moments {
  /** The Gaussians that it is made of. */
  parts: number[];
  /** Twice its rows' negative log-likelihood, less a constant for each row. */
  cost: number;
}

function pieceOf(moments: Moments, parts: number[]): Piece {
  const { variances } = factor(
    moments.covariance,
    moments.mean.map(() => LEAST_VARIANCE),
  );
  const logDeterminant = variances.reduce((sum, variance) => sum + Math.log(variance), 0);
  return { ...moments, parts, cost: moments.size * (logDeterminant - 2 * Math.log(moments.size)) };
}

function merge(a: Piece, b: Piece): Piece {
  const size = a.size + b.size;
  const [shareA, shareB] = [a.size / size, b.size / size];
  const gap = a.mean.map((value, j) => b.mean[j] - value);
  const covariance = a.covariance.map((row, j) =>
    row.map((entry, i) => {
      const between = shareA * shareB * gap[j] * gap[j + 1 - row.length + i];
      return shareA * entry + shareB * b.covariance[j][i] + between;
    }),
  );
  const mean = a.mean.map((value, j) => value + shareB * gap[j]);
  return pieceOf({ size, mean, covariance }, [...a.parts, ...b.parts]);
}

/** Labels for up to k clusters, from a larger mixture whose cheapest pairs have been merged. */
export async function mergedStart(
  matrix: Matrix,
  k: number,
  { form, seed }: Pick<MixtureOptions, 'form' | 'seed'>,
  pace: Pace,
): Promise<Int32Array> {
  const options = { start: k + SPARE, form, seed, maxIter: ITERATIONS };
  const { gaussians, labels } = await fitMixture(matrix, options, pace);
  let pieces: Piece[] = [];
  let pairs: { a: Piece; b: Piece; loss: number }[] = [];
  const add = async (a: Piece): Promise<void> => {
    for (const b of pieces) {
      pairs.push({ a, b, loss: merge(a, b).cost - a.cost - b.cost });
      if (pace.due()) await pace.rest();
    }
    pieces.push(a);
  };
  for (const c of new Set(labels)) {
    const { weight: size, mean } = gaussians[c];
    await add(pieceOf({ size, mean, covariance: triangleOf(gaussians[c]) }, [c]));
  }
  while (pieces.length > k) {
    const { a, b } = least(pairs, ({ loss }) => loss)!;
    const stays = (piece: Piece): boolean => piece !== a && piece !== b;
    pieces = pieces.filter(stays);
    pairs = pairs.filter((pair) => stays(pair.a) && stays(pair.b));
    await add(merge(a, b));
  }
  const clusters = gaussians.map((_, c) => pieces.findIndex(({ parts }) => parts.includes(c)));
  return labels.map((label) => clusters[label]);
}
