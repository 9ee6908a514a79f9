import { groups, least } from 'd3-array';
import type { Data } from 'plotly.js';
import { type ReactNode, useRef } from 'react';
import { Chart, type Drawing } from '../charts/Chart';
import { ChartSlider } from '../charts/ChartSlider';
import { clamp } from '../plot/figure';
import { plotlyText } from '../plotly/style';
import { useLook } from '../use-look';
import { clustersAt, cutFor, layOutDendrogram, type Placed, splitHeights } from './layout';
import {
  badges,
  branchColor,
  hints,
  levelLine,
  TREE_HEIGHT,
  type TreeChartProps,
} from './tree-chart';

/** The axis is this much taller than the tree, which leaves room to cut above the root. */
const HEADROOM = 1.14;
/** A click this near a line, as a share of the chart, is on it. */
const REACH = 0.025;
/** A press that moves further than this, in pixels, is a drag. */
const SLOP = 4;

interface DendrogramProps extends TreeChartProps {
  k: number;
  mostK: number;
  onCut: (k: number) => void;
  rowNames?: string[] | null;
}

/** Dragging moves the cut. A click selects the branch under it, or else moves the cut there. */
export function Dendrogram(props: DendrogramProps): ReactNode {
  const { hierarchy, level, mostK, onCut, onSelect, rowNames } = props;
  const { branches, measure } = hierarchy;
  const look = useLook();
  const press = useRef({ y: 0, dragged: false });
  const heights = splitHeights(branches);
  const k = Math.min(props.k, heights.length + 1);
  const most = Math.min(mostK, heights.length + 1);
  const { placed, tips } = layOutDendrogram(branches, k);
  const top = HEADROOM * (heights[0] ?? 1);
  const cut = cutFor(heights, k, top);
  const range = [-0.5 - 0.06 * tips.length, tips.length - 0.5 + 0.02 * tips.length];

  const footOf = ({ sides, height }: Placed): number => (sides.length > 0 ? height : 0);
  const headOf = ({ parent }: Placed): number => (parent === null ? top : placed[parent].height);
  const forkOf = ({ parent, x }: Placed): number => (parent === null ? x : placed[parent].x);
  /** Merges are made from the bottom up, and splits from the top down. */
  const isAhead = (branch: Placed): boolean =>
    level !== null && headOf(branch) > level === (measure === 'distance');

  function cutInto(wanted: number): void {
    if (clamp(wanted, 1, most) !== k) onCut(clamp(wanted, 1, most));
  }
  function pick(x: number, y: number): void {
    if (press.current.dragged) return;
    const gapTo = (branch: Placed): number =>
      Math.hypot(
        (x - branch.x) / tips.length,
        (y - clamp(y, footOf(branch), headOf(branch))) / top,
      );
    const nearest = least(placed, gapTo)!;
    if (gapTo(nearest) < REACH) onSelect(nearest.index);
    else cutInto(clustersAt(heights, y));
  }

  const named = rowNames && tips.every(({ row }) => row !== undefined) ? tips : [];
  const draw = (): Drawing => ({
    data: [
      ...groups(placed, (branch) => branchColor(branch, props, look, isAhead(branch))).map(
        ([color, alike]): Data => ({
          x: alike.flatMap((branch) => [branch.x, branch.x, forkOf(branch), null]),
          y: alike.flatMap((branch) => [footOf(branch), headOf(branch), headOf(branch), null]),
          mode: 'lines',
          line: { color, width: 1.5, simplify: false },
          hoverinfo: 'skip',
        }),
      ),
      levelLine(level, range, look),
      {
        x: [range[0] + 0.025 * tips.length, range[1]],
        y: [cut, cut],
        mode: 'lines+markers',
        cliponaxis: false,
        line: { color: look.text, width: 1.5 },
        marker: { size: [10, 0], opacity: 1, line: { width: 0 } },
        hoverinfo: 'skip',
      },
      badges(placed, (branch) => clamp(cut, footOf(branch), headOf(branch)), props, look),
      hints(placed, footOf, look),
    ],
    layout: {
      hovermode: 'closest',
      xaxis: {
        range,
        showgrid: false,
        showline: true,
        tickvals: named.map(({ x }) => x),
        ticktext: named.map(({ row }) => plotlyText(rowNames![row!])),
      },
      yaxis: {
        range: [0, top],
        nticks: 5,
        title: { text: look.t(`hierarchy.${measure}`), font: { size: 11 } },
      },
    },
  });

  return (
    <ChartSlider
      label={look.t('hierarchy.cut')}
      min={1}
      max={most}
      value={k}
      notches={most}
      onNudge={(notches) => cutInto(k + notches)}
    >
      <div
        onPointerDownCapture={({ clientY }) => (press.current = { y: clientY, dragged: false })}
        onPointerMoveCapture={({ clientY }) =>
          (press.current.dragged ||= Math.abs(clientY - press.current.y) > SLOP)
        }
      >
        <Chart
          height={TREE_HEIGHT}
          draw={draw}
          onPick={pick}
          onDrag={(_x, y) => press.current.dragged && cutInto(clustersAt(heights, y))}
        />
      </div>
    </ChartSlider>
  );
}
