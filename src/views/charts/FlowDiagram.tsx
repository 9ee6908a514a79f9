import type { ReactNode } from 'react';
import type { SplitColumn } from '../../profiles/splits';
import { useAppearance } from '../../workspace/appearance';
import { slotColor } from '../palette';
import { type ChartSize, clipText, SizedChart } from './SizedChart';

/** The share of a column's height that its gaps take. */
const GAPS = 0.16;

interface FlowDiagramProps {
  columns: SplitColumn[];
  /** The place of the column that is on screen. */
  shown: number;
  /** In all, in each column. */
  rows: number;
  nameOf: (column: SplitColumn, node: number) => string;
  onPick: (k: number) => void;
}

/** The top of each node, in rows. */
function topsOf({ sizes, order }: SplitColumn, rows: number): number[] {
  const gap = (rows * GAPS) / (1 - GAPS) / (order.length + 1);
  const tops: number[] = [];
  let top = gap;
  for (const node of order) {
    tops[node] = top;
    top += sizes[node] + gap;
  }
  return tops;
}

/** Where each link into `after` leaves and arrives, in rows, stacked so that few cross. */
function ribbonsOf(
  before: SplitColumn,
  after: SplitColumn,
  total: number,
): { to: number; rows: number; start: number; end: number }[] {
  const [leaving, arriving] = [topsOf(before, total), topsOf(after, total)];
  const rank = ({ from, to }: { from: number; to: number }): number =>
    before.order.indexOf(from) * after.order.length + after.order.indexOf(to);
  return after.links
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ from, to, rows }) => ({
      to,
      rows,
      start: (leaving[from] += rows) - rows,
      end: (arriving[to] += rows) - rows,
    }));
}

export function FlowDiagram({ columns, shown, rows, nameOf, onPick }: FlowDiagramProps): ReactNode {
  const { t, theme } = useAppearance();
  const draw = ({ width, height, rem }: ChartSize): ReactNode => {
    const band = width / columns.length;
    const half = 0.3 * rem;
    const x = (at: number): number => (at + 0.5) * band;
    const y = (count: number): number => (count / rows) * height * (1 - GAPS);
    const ribbons = (column: SplitColumn, at: number): ReactNode =>
      ribbonsOf(columns[at - 1], column, rows).map(({ to, rows, start, end }, index) => {
        const [left, middle, right] = [x(at - 1) + half, x(at - 0.5), x(at) - half];
        const top = `M${left} ${y(start)}C${middle} ${y(start)} ${middle} ${y(end)} ${right} ${y(end)}`;
        const back = `C${middle} ${y(end + rows)} ${middle} ${y(start + rows)} ${left} ${y(start + rows)}`;
        const fill = slotColor(column.nodes[to].slot, theme);
        return <path key={index} d={`${top}v${y(rows)}${back}z`} fill={fill} fillOpacity={0.3} />;
      });
    const side = shown === columns.length - 1 ? -1 : 1;
    return (
      <>
        <rect className="chart-current" x={shown * band} width={band} height={height} rx={4} />
        {columns.map((column, at) => at > 0 && <g key={column.k}>{ribbons(column, at)}</g>)}
        {columns.map((column, at) => (
          <g
            key={column.k}
            className="chart-pick"
            data-k={column.k}
            onClick={() => onPick(column.k)}
          >
            <rect className="chart-target" x={at * band} width={band} height={height} rx={4} />
            {topsOf(column, rows).map((top, node) => (
              <rect
                key={node}
                x={x(at) - half}
                y={y(top)}
                width={2 * half}
                height={Math.max(1, y(column.sizes[node]))}
                fill={slotColor(column.nodes[node].slot, theme)}
              >
                <title>
                  {t('explain.splits.node', {
                    k: column.k,
                    name: nameOf(column, node),
                    share: column.sizes[node] / rows,
                  })}
                </title>
              </rect>
            ))}
          </g>
        ))}
        {topsOf(columns[shown], rows).map((top, node) => {
          const size = columns[shown].sizes[node];
          return (
            y(size) > 0.7 * rem && (
              <text
                key={node}
                className="flow-name"
                x={x(shown) + side * 2 * half}
                y={y(top + size / 2)}
                dy="0.32em"
                textAnchor={side > 0 ? 'start' : 'end'}
              >
                {clipText(nameOf(columns[shown], node), (1.4 * band) / rem)}
              </text>
            )
          );
        })}
      </>
    );
  };
  return (
    <>
      <SizedChart label={t('explain.splits.label', { from: columns[0].k, to: columns.at(-1)!.k })}>
        {draw}
      </SizedChart>
      <div className="flow-ks">
        {columns.map(({ k }, at) => (
          <button
            key={k}
            type="button"
            className="button quiet"
            aria-pressed={at === shown}
            onClick={() => onPick(k)}
          >
            k = {k}
          </button>
        ))}
      </div>
    </>
  );
}
