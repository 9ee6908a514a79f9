import { range } from 'd3-array';
import type { Data } from 'plotly.js';
import type { ReactNode } from 'react';
import type { SplitColumn } from '../../profiles/splits';
import { slotColor } from '../palette';
import { clamp } from '../plot/figure';
import { eased } from '../plot/glide';
import { plotlyText, translucent } from '../plotly/style';
import { useLook } from '../use-look';
import { Chart, type ChartSize, type Drawing } from './Chart';
import { areas, band, lettersIn, type Outline, steps } from './traces';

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

/** An S-shaped edge of a ribbon. */
function edge([left, right]: number[], from: number, to: number): Outline {
  return range(0, 1.01, 1 / 12).map((share) => [
    left + (right - left) * share,
    from + (to - from) * eased(share),
  ]);
}

export function FlowDiagram({ columns, shown, rows, nameOf, onPick }: FlowDiagramProps): ReactNode {
  const look = useLook();
  const { t, theme } = look;
  const draw = (_look: unknown, { width, height, rem }: ChartSize): Drawing => {
    const columnRems = width / columns.length / rem;
    const half = 0.3 / columnRems;
    const colorOf = (column: SplitColumn, node: number): string =>
      slotColor(column.nodes[node].slot, theme);
    const ribbons = columns.slice(1).flatMap((column, before) =>
      ribbonsOf(columns[before], column, rows).map(({ to, rows: size, start, end }) => {
        const span = [before + half, before + 1 - half];
        const back = edge(span, start + size, end + size).toReversed();
        const color = translucent(colorOf(column, to), 0.3);
        return { outline: [...edge(span, start, end), ...back], color };
      }),
    );
    const nodes = columns.flatMap((column, at) =>
      topsOf(column, rows).map((top, node) => {
        const size = column.sizes[node];
        const name = nameOf(column, node);
        const text = t('explain.splits.node', { k: column.k, name, share: size / rows });
        const outline = steps([size], at - half, at + half, top);
        return { outline, color: colorOf(column, node), text, at, middle: top + size / 2 };
      }),
    );
    const hints: Data = {
      x: nodes.map(({ at }) => at),
      y: nodes.map(({ middle }) => middle),
      text: nodes.map(({ text }) => plotlyText(text)),
      mode: 'markers',
      marker: { opacity: 0 },
      hoverinfo: 'text',
    };
    const full = rows / (1 - GAPS);
    const side = shown === columns.length - 1 ? -1 : 1;
    const { sizes } = columns[shown];
    const names: Data = {
      x: sizes.map(() => shown + side * 2 * half),
      y: topsOf(columns[shown], rows).map((top, node) => top + sizes[node] / 2),
      mode: 'text',
      text: sizes.map((size, node) => {
        const name = (size / full) * height > 0.7 * rem ? nameOf(columns[shown], node) : '';
        return plotlyText(name, lettersIn(1.4 * columnRems, name));
      }),
      textposition: side > 0 ? 'middle right' : 'middle left',
      textfont: { color: look.text },
      hoverinfo: 'skip',
    };
    return {
      data: [...areas([...ribbons, ...nodes]), hints, names],
      layout: {
        margin: { l: 0, r: 0, t: 0, b: 0 },
        shapes: [band(shown, look)],
        xaxis: { range: [-0.5, columns.length - 0.5], visible: false },
        yaxis: { range: [full, 0], visible: false },
      },
    };
  };
  return (
    <>
      <Chart
        label={t('explain.splits.label', { from: columns[0].k, to: columns.at(-1)!.k })}
        draw={draw}
        onPick={(x) => onPick(columns[clamp(Math.round(x), 0, columns.length - 1)].k)}
      />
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
