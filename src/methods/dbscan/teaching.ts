import { rowOf } from '../../core/matrix';
import { message } from '../../messages/message';
import { Mark, NOISE } from '../run';
import { adopting } from '../shared/noise-working';
import { numeral, vector } from '../shared/notation';
import { rowAt, type ShownStep, type Working } from '../shared/shown-step';
import { within } from '../shared/workings';
import type { Teaching } from '../define';

async function searchedRow(shown: ShownStep): Promise<number> {
  const [shape] = shown.frame.shapes;
  if (shape?.type === 'ball') return rowAt(shown, shape.center);
  return shape?.type === 'spot' ? rowAt(shown, shape.at) : shown.frame.labels.indexOf(NOISE);
}

/** DBSCAN's test for a core point. */
async function counting(shown: ShownStep): Promise<Working> {
  const { matrix, run, settings, focus, nameOf } = shown;
  const row = focus ?? Math.max(0, await searchedRow(shown));
  const point = rowOf(matrix, row);
  const [eps, minPts] = [settings.eps!, settings.minPts!];
  const { count } = await within(shown, point, eps);
  const sparse = run.labels[row] === NOISE ? 'noise' : 'border';
  return {
    setup: message('learn.work.row', { name: nameOf(row), at: vector(point) }),
    equations: [['n(x)', `#{y : d(x, y) ≤ ${numeral(eps)}}`, numeral(count)]],
    conclusion: message(`dbscan.work.${count >= minPts ? 'core' : sparse}`, { n: count, minPts }),
  };
}

function tallying(shown: ShownStep): Working | Promise<Working> {
  if (shown.focus !== null) return counting(shown);
  const { labels, marks } = shown.frame;
  let [border, noise] = [0, 0];
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] === NOISE) noise++;
    else if (marks?.[row] === Mark.border) border++;
  }
  const parts = [labels.length - border - noise, border, noise];
  return {
    setup: message('dbscan.work.tally'),
    equations: [['n', parts.map(numeral).join(' + '), numeral(labels.length)]],
  };
}

export const teaching: Teaching = {
  workings: {
    start: counting,
    open: counting,
    expand: counting,
    noise: counting,
    done: tallying,
    adopt: adopting,
  },
  distances: ({ settings }) => ({ against: 'rows', radius: settings.eps! }),
};
