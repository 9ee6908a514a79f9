import { type ReactNode, useEffect, useRef } from 'react';
import { formatNumber } from '../../messages/numbers';
import { useAppearance, useT } from '../../workspace/appearance';
import { slotColor, textColorOn } from '../palette';
import './method-charts.css';
import { linearScale } from './scale';
import type { TreeLayout, TreeNode } from './tree-layout';

const WIDTH = 220;
const LINE = 21;
const LEAVES_AT = 132;
const BADGE = { width: 24, height: 15 };

interface SplitTreeProps {
  layout: TreeLayout;
  /** The palette slot of each cluster. */
  slots: number[];
  label: string;
}

/** A tree that grows to the right, with a line for each cluster. A long one scrolls to where it grows. */
export function SplitTree({ layout, slots, label }: SplitTreeProps): ReactNode {
  const t = useT();
  const theme = useAppearance((state) => state.theme);
  const scroller = useRef<HTMLDivElement>(null);
  const { nodes, lines } = layout;
  const activeLine = nodes.find(({ active }) => active)?.line;
  useEffect(() => {
    const box = scroller.current;
    if (!box || activeLine === undefined) return;
    box.scrollTop = ((activeLine + 1) / lines) * box.scrollHeight - box.clientHeight / 2;
  }, [activeLine, lines]);

  const forkAt = linearScale([0, Math.max(1, layout.depth)], [8, LEAVES_AT]);
  const x = ({ leaf, depth }: TreeNode): number => (leaf ? LEAVES_AT : forkAt(depth));
  const y = ({ line }: TreeNode): number => (line + 0.5) * LINE;
  const colorOf = ({ branch }: TreeNode): string => slotColor(slots[branch.cluster], theme);
  const root = nodes.at(-1)!;
  return (
    <div
      ref={scroller}
      className="table-scroll split-tree"
      role="group"
      aria-label={label}
      tabIndex={0}
    >
      <svg className="chart-svg" viewBox={`0 0 ${WIDTH} ${lines * LINE}`} aria-hidden>
        {nodes.map(
          (node) =>
            node.active && (
              <rect
                key={node.line}
                className="split-active"
                y={node.line * LINE}
                width={WIDTH}
                height={LINE}
              />
            ),
        )}
        <path className="split-branch" d={`M0,${y(root)}H${x(root)}`} stroke={colorOf(root)} />
        {nodes.flatMap((node) =>
          node.children.map((child) => (
            <path
              key={`${child.branch.step} ${child.branch.cluster}`}
              className="split-branch"
              d={`M${x(node)},${y(node)}V${y(child)}H${x(child)}`}
              stroke={colorOf(child)}
            />
          )),
        )}
        {nodes
          .filter(({ leaf }) => leaf)
          .map((node) => (
            <g
              key={node.branch.cluster}
              className="split-leaf"
              transform={`translate(${LEAVES_AT},${y(node)})`}
            >
              <rect {...BADGE} y={-BADGE.height / 2} rx={BADGE.height / 2} fill={colorOf(node)} />
              <text
                className="split-number"
                x={BADGE.width / 2}
                style={{ fill: textColorOn(colorOf(node)) }}
              >
                {node.branch.cluster}
              </text>
              <text x={BADGE.width + 5}>
                {node.branch.size < 100_000
                  ? t('data.rows', { count: node.branch.size })
                  : formatNumber(node.branch.size)}
              </text>
            </g>
          ))}
      </svg>
    </div>
  );
}
