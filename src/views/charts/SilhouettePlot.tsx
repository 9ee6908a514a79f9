import { sum } from 'd3-array';
import type { Data } from 'plotly.js';
import type { ReactNode } from 'react';
import type { ClusterSilhouettes } from '../../metrics/quality';
import type { Look } from '../plot/look';
import { plotlyText } from '../plotly/style';
import { Chart, type ChartSize, type Drawing } from './Chart';
import { area, lettersIn, steps } from './traces';

interface SilhouettePlotProps {
  label: string;
  mean: number;
  clusters: (ClusterSilhouettes & { cluster: number; name: string; color: string })[];
}

/** A bar for each row, highest first within its cluster. A cluster is as wide as it is large. */
export function SilhouettePlot({ label, mean, clusters }: SilhouettePlotProps): ReactNode {
  const draw = (look: Look, { width, rem }: ChartSize): Drawing => {
    const all = sum(clusters, ({ rows }) => rows) || 1;
    // Each cluster gets some width, however few its rows.
    const gap = (3 * all) / width;
    let end = 0;
    const placed = clusters.map((cluster) => {
      const start = end + gap;
      end = start + gap + cluster.rows;
      return { ...cluster, start, end };
    });
    const captions = placed.map((cluster) => {
      const rems = (((cluster.end - cluster.start) / end) * width) / rem;
      if (rems > 4) return plotlyText(cluster.name, lettersIn(rems, cluster.name));
      return rems > 0.6 * String(cluster.cluster).length ? String(cluster.cluster) : '';
    });
    const least = Math.min(0, mean, ...clusters.map(({ sorted }) => sorted.at(-1) ?? 0));
    const meanLine: Data = {
      x: [0, end],
      y: [mean, mean],
      mode: 'lines',
      line: { color: look.text, width: 1, dash: 'dash' },
      hoverinfo: 'skip',
    };
    return {
      data: [
        ...placed.map((each) =>
          area(steps(each.sorted, each.start, each.end), each.color, each.name),
        ),
        meanLine,
      ],
      layout: {
        margin: { l: 4, r: 4, t: 8, b: 4 },
        xaxis: {
          range: [0, end],
          showgrid: false,
          tickvals: placed.map((cluster) => (cluster.start + cluster.end) / 2),
          ticktext: captions,
        },
        yaxis: { range: [least, 1], nticks: 6, zeroline: true },
      },
    };
  };
  return <Chart label={label} draw={draw} />;
}
