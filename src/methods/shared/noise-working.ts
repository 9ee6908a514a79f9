import { distance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import { message } from '../../messages/message';
import { NOISE } from '../run';
import { distanceEquation } from './notation';
import { eachRow, frameAfter, type ShownStep, type Working } from './shown-step';

/** The picked noise row, or else the first, finds its nearest clustered row. */
export async function adopting(shown: ShownStep): Promise<Working> {
  const { matrix, run, focus, nameOf } = shown;
  const { metric } = shown.settings;
  const { labels } = await frameAfter(shown, -1);
  const row = focus !== null && labels[focus] === NOISE ? focus : labels.indexOf(NOISE);
  const point = rowOf(matrix, row);
  let [nearest, least] = [0, Infinity];
  await eachRow(shown, (other, index) => {
    const gap = labels[index] === NOISE ? Infinity : distance(point, other, metric);
    if (gap < least) [nearest, least] = [index, gap];
  });
  return {
    setup: message('density.work.adopt', { name: nameOf(row), other: nameOf(nearest) }),
    equations: [distanceEquation('d(x, y)', point, rowOf(matrix, nearest), metric)],
    conclusion: message('learn.work.joins', { name: nameOf(row), cluster: run.labels[row] }),
  };
}
