import { distance } from '../../core/distance';
import { rowOf, takeRows } from '../../core/matrix';
import { message } from '../../messages/message';
import type { Teaching } from '../define';
import { type Equation, numeral, series, vector } from '../shared/notation';
import type { ShownStep, Working } from '../shared/shown-step';
import { summarize } from '../shared/summary';
import { mergeCounts } from './replay';
import { type MergeTree, metricOf, rowsOf, treeOf } from './tree';

type Sides = [Int32Array, Int32Array];

async function wardEquations(
  { matrix, context }: ShownStep,
  sides: Sides,
  height: number,
): Promise<Equation[]> {
  const meanOf = async (rows: Int32Array): Promise<Float64Array> =>
    (await summarize(takeRows(matrix, rows), new Int32Array(rows.length), 1, context.pace)).centers;
  const [a, b] = [await meanOf(sides[0]), await meanOf(sides[1])];
  const [m, n] = sides.map(({ length }) => numeral(length));
  const gap = numeral(distance(a, b, 'euclidean'));
  return [
    ['d(μ₁, μ₂)', `d(${vector(a)}, ${vector(b)})`, gap],
    [
      'h',
      '√(2mn / (m + n)) × d(μ₁, μ₂)',
      `√(2 × ${m} × ${n} / (${m} + ${n})) × ${gap}`,
      numeral(height),
    ],
  ];
}

function pairsEquation(
  { matrix, settings }: ShownStep,
  [a, b]: Sides,
  height: number,
  exact: boolean,
): Equation {
  const pairs = a.length * b.length;
  const gap = (pair: number): string =>
    numeral(
      distance(
        rowOf(matrix, a[Math.floor(pair / b.length)]),
        rowOf(matrix, b[pair % b.length]),
        metricOf(settings),
      ),
    );
  const pick = settings.linkage === 'single' ? 'min' : 'max';
  const [rule, figures]: Equation =
    settings.linkage === 'average'
      ? [
          { over: 'Σ d(a, b)', under: 'mn' },
          { over: series(pairs, gap), under: numeral(pairs) },
        ]
      : [`${pick} d(a, b)`, `${pick}{${series(pairs, gap, ', ')}}`];
  // Between small clusters it is their centres that are measured, not the rows.
  return ['h', rule, ...(exact ? [figures] : []), numeral(height)];
}

/** The latest merge so far that took in the picked row, or else the latest of all. */
function tellingMerge(
  { merges, order, starts }: MergeTree,
  made: number,
  focus: number | null,
): number {
  const place = focus === null ? -1 : order.indexOf(focus);
  for (let merge = made - 1; merge >= 0 && place >= 0; merge--) {
    const node = merges.leaves + merge;
    if (place >= starts[node] && place < starts[node] + merges.sizes[node]) return merge;
  }
  return Math.max(0, made - 1);
}

async function counting({ matrix, settings, context, run }: ShownStep): Promise<Working> {
  const { leaves } = (await treeOf(matrix, settings, context)).merges;
  return {
    setup: message('hierarchical.work.count'),
    equations: [['k', `${numeral(leaves)} − ${numeral(leaves - run.k)}`, numeral(run.k)]],
  };
}

/** The height of a merge. At the start, it is that of the first. */
async function merging(shown: ShownStep): Promise<Working> {
  const { matrix, settings, context, run, step, focus, nameOf } = shown;
  const tree = await treeOf(matrix, settings, context);
  const { leaves, left, right, heights } = tree.merges;
  if (leaves === 1) return counting(shown);
  const merge = tellingMerge(tree, mergeCounts(leaves, run.k)[step], focus);
  const sides: Sides = [rowsOf(tree, left[merge]), rowsOf(tree, right[merge])];
  const [a, b] = sides.map((rows) =>
    rows.length === 1
      ? nameOf(rows[0])
      : message('hierarchical.work.group', { name: nameOf(rows[0]), others: rows.length - 1 }),
  );
  return {
    setup: message('hierarchical.work.sides', {
      merge: merge + 1,
      a,
      b,
      m: sides[0].length,
      n: sides[1].length,
    }),
    equations:
      settings.linkage === 'ward'
        ? await wardEquations(shown, sides, heights[merge])
        : [pairsEquation(shown, sides, heights[merge], tree.exact)],
    conclusion: message('hierarchical.work.least'),
  };
}

export const teaching: Teaching = { workings: { start: merging, merge: merging, done: counting } };
