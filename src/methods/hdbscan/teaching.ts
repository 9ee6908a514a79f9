import { distance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import { message } from '../../messages/message';
import type { Teaching } from '../define';
import { NOISE } from '../run';
import { adopting } from '../shared/noise-working';
import { distanceEquation, type Equation, numeral, series, vector } from '../shared/notation';
import { eachRow, type ShownStep, type Working } from '../shared/shown-step';
import { chosenFor } from './choice';
import { levelOf, linkAt, treeStepsOf } from './replay';
import { type DensityTree, treeOf } from './tree';

type Work = (shown: ShownStep, tree: DensityTree) => Working | Promise<Working>;

const withTree =
  (work: Work) =>
  async (shown: ShownStep): Promise<Working> =>
    work(shown, await treeOf(shown.matrix, shown.settings, shown.context));

const chosenIn = ({ settings, matrix }: ShownStep, tree: DensityTree): number[] =>
  chosenFor(tree, settings.k, matrix.dims, tree.minSamples);

const coring: Work = async (shown, { span, minSamples }) => {
  const { matrix, settings, focus, nameOf } = shown;
  const row = focus ?? 0;
  const point = rowOf(matrix, row);
  const gaps = new Float64Array(matrix.rows);
  await eachRow(shown, (other, index) => (gaps[index] = distance(point, other, settings.metric)));
  const nearest = gaps.sort().subarray(0, minSamples).reverse();
  return {
    setup: message('hdbscan.work.core', { name: nameOf(row), at: vector(point), minSamples }),
    equations: [
      [
        'core(x)',
        `max{${series(nearest.length, (i) => numeral(nearest[i]), ', ')}}`,
        numeral(span.core[row]),
      ],
    ],
  };
};

/** The latest link, or the latest at the picked row. */
const linking: Work = ({ matrix, settings, step, focus, nameOf }, tree) => {
  const latest = treeStepsOf(tree)[step].links - 1;
  let rank = latest;
  while (focus !== null && rank >= 0 && !linkAt(tree, rank).includes(focus)) rank--;
  if (rank < 0) rank = latest;
  const [a, b] = linkAt(tree, rank);
  const [x, y] = [rowOf(matrix, a), rowOf(matrix, b)];
  const parts = [tree.span.core[a], tree.span.core[b], distance(x, y, settings.metric)];
  return {
    setup: message('hdbscan.work.link', { first: nameOf(a), second: nameOf(b) }),
    equations: [
      distanceEquation('d(x, y)', x, y, settings.metric),
      [
        'ε',
        'max{core(x), core(y), d(x, y)}',
        `max{${parts.map(numeral).join(', ')}}`,
        numeral(tree.merges.heights[rank]),
      ],
    ],
  };
};

const cutting: Work = ({ step }, tree) => {
  const { candidates, minClusterSize } = tree;
  const at = treeStepsOf(tree)[step];
  const density = levelOf(tree, at);
  const [first, second] = [candidates[at.born - 2]?.size, candidates[at.born - 1].size];
  return {
    setup: message('hdbscan.work.cut'),
    equations: [
      [
        'λ',
        { over: '1', under: 'ε' },
        { over: '1', under: numeral(1 / density) },
        numeral(density),
      ],
    ],
    conclusion:
      at.kind === 'split'
        ? message('hdbscan.work.split', { first, second, minClusterSize })
        : message('hdbscan.work.drop', { minClusterSize }),
  };
};

/** The picked row's cluster, or else the first that was kept instead of its two parts. */
const selecting: Work = (shown, tree) => {
  const { candidates } = tree;
  const chosen = chosenIn(shown, tree);
  const picked = shown.focus === null ? NOISE : shown.run.labels[shown.focus];
  const cluster =
    picked === NOISE
      ? Math.max(
          0,
          chosen.findIndex((index) => candidates[index].children.length > 0),
        )
      : picked;
  const { size, birth, stability, children } = candidates[chosen[cluster]];
  const parts = children.map((child) => candidates[child].stability);
  const equations: Equation[] = [
    [
      'S(C)',
      'Σ (λₓ − λ₀)',
      `${numeral(size)} × (${numeral(birth + stability / size)} − ${numeral(birth)})`,
      numeral(stability),
    ],
  ];
  if (parts.length > 0)
    equations.push(['S(A) + S(B)', parts.map(numeral).join(' + '), numeral(parts[0] + parts[1])]);
  return {
    setup: message(parts.length > 0 ? 'hdbscan.work.parts' : 'hdbscan.work.stability', { cluster }),
    equations,
  };
};

/** The picked row, or else the first that is not at full strength. */
const weighing: Work = (shown, tree) => {
  const { frame, focus, nameOf } = shown;
  const strengths = frame.strengths!;
  const row =
    focus ??
    Math.max(
      0,
      strengths.findIndex((strength) => strength > 0 && strength < 1),
    );
  const [name, cluster] = [nameOf(row), frame.labels[row]];
  if (cluster === NOISE)
    return { setup: message('hdbscan.work.noise', { name }), equations: [['s(x)', '0']] };
  const { death } = tree.candidates[chosenIn(shown, tree)[cluster]];
  return {
    setup: message('hdbscan.work.strength', { name, cluster }),
    equations: [
      [
        's(x)',
        { over: 'min(λₓ, λ₁)', under: 'λ₁' },
        { over: numeral(Math.min(tree.densities[row], death)), under: numeral(death) },
        numeral(strengths[row]),
      ],
    ],
  };
};

export const teaching: Teaching = {
  workings: {
    core: withTree(coring),
    span: withTree(linking),
    drop: withTree(cutting),
    split: withTree(cutting),
    select: withTree(selecting),
    done: withTree(weighing),
    adopt: adopting,
  },
};
