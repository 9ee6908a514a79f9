import { groups, least } from 'd3-array';
import type { Data } from 'plotly.js';
import type { ReactNode } from 'react';
import { Chart, type Drawing } from '../charts/Chart';
import { areas, type Outline } from '../charts/traces';
import { clamp } from '../plot/figure';
import { useLook } from '../use-look';
import { layOutCondensed, type Placed } from './layout';
import {
  badges,
  branchColor,
  hints,
  levelLine,
  TREE_HEIGHT,
  type TreeChartProps,
} from './tree-chart';

/** While the trunk holds this share of the rows, nothing has happened to it. */
const WHOLE = 0.95;
/** That part of it is drawn at most this share as long as the rest of the tree. */
const TRUNK = 0.3;

/** HDBSCAN's tree: density rises downwards, width is rows, and so a branch's area is its stability. */
export function CondensedTree(props: TreeChartProps): ReactNode {
  const { hierarchy, level, onSelect } = props;
  const look = useLook();
  const { placed, width } = layOutCondensed(hierarchy.branches);
  const bottom = Math.max(...placed.map(({ height }) => height)) || 1;
  // In many columns nothing happens for a long way down, so most of a long trunk is left off.
  const [{ size, height: trunk, widths: trunkWidths = [] }] = placed;
  const stillWhole =
    trunkWidths.findLastIndex((rows) => rows > WHOLE * size) / (trunkWidths.length - 1);
  const top = Math.max(0, stillWhole * trunk - TRUNK * (bottom - stillWhole * trunk));
  const range = [-0.52 * width, 0.52 * width];
  const birthOf = ({ parent }: Placed): number => (parent === null ? 0 : placed[parent].height);

  function outlineOf(branch: Placed): Outline {
    const { x, height, widths = [] } = branch;
    const birth = birthOf(branch);
    const edge = (side: number): Outline =>
      widths.map((rows, i) => [
        x + (side * rows) / 2,
        birth + ((height - birth) * i) / (widths.length - 1),
      ]);
    return [...edge(-1), ...edge(1).reverse()];
  }
  function pick(x: number, y: number): void {
    const gapTo = (branch: Placed): number =>
      Math.hypot(
        Math.max(0, Math.abs(x - branch.x) - branch.size / 2) / width,
        (y - clamp(y, birthOf(branch), branch.height)) / (bottom - top),
      );
    onSelect(least(placed, gapTo)!.index);
  }

  const forks = placed.filter(({ sides }) => sides.length > 0);
  const upperPart = (branch: Placed): number =>
    Math.max(top, birthOf(branch)) +
    Math.min(0.08 * (bottom - top), (branch.height - birthOf(branch)) / 2);
  const draw = (): Drawing => ({
    data: [
      ...areas(
        placed.map((branch) => ({
          outline: outlineOf(branch),
          color: branchColor(branch, props, look, branch.cluster < 0),
        })),
      ),
      ...groups(forks, (fork) => branchColor(fork, props, look)).map(([color, alike]): Data => ({
        x: alike.flatMap(({ sides }) => [sides[0].x, sides[1].x, null]),
        y: alike.flatMap(({ height }) => [height, height, null]),
        mode: 'lines',
        line: { color, width: 1 },
        hoverinfo: 'skip',
      })),
      levelLine(level && clamp(level, top, bottom), range, look),
      badges(placed, upperPart, props, look),
      hints(placed, upperPart, look),
    ],
    layout: {
      hovermode: 'closest',
      xaxis: { range, visible: false },
      yaxis: {
        range: [bottom, top],
        nticks: 5,
        title: { text: look.t('hierarchy.density'), font: { size: 11 } },
      },
    },
  });
  return (
    <Chart
      label={look.t('hierarchy.condensedNote')}
      height={TREE_HEIGHT}
      draw={draw}
      onPick={pick}
    />
  );
}
