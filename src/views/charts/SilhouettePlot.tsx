import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { ClusterSilhouettes } from '../../metrics/quality';
import { formatTick, linearScale } from './scale';
import { type ChartSize, clipText, SizedChart } from './SizedChart';

const GAP = 3;

interface SilhouettePlotProps {
  label: string;
  mean: number;
  clusters: (ClusterSilhouettes & { cluster: number; name: string; color: string })[];
}

/** A bar for each row, highest first within its cluster. A cluster is as wide as it is large. */
export function SilhouettePlot({ label, mean, clusters }: SilhouettePlotProps): ReactNode {
  const draw = ({ width, height, rem }: ChartSize): ReactNode => {
    const left = 2.2 * rem;
    const least = Math.min(0, mean, ...clusters.map(({ sorted }) => sorted.at(-1) ?? 0));
    const y = linearScale([least, 1], [height - 1.3 * rem, 0.4 * rem]);
    // Each cluster gets some width, however few its rows.
    const perRow =
      (width - left - 2 * GAP * clusters.length) / (sum(clusters, ({ rows }) => rows) || 1);
    const spans = clusters.map(({ rows }) => GAP + rows * perRow);
    return (
      <>
        {y.ticks(4).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line className={tick === 0 ? 'chart-axis' : 'chart-grid'} x1={left} x2={width} />
            <text x={left - 4} dy="0.32em" textAnchor="end">
              {formatTick(tick)}
            </text>
          </g>
        ))}
        {clusters.map(({ cluster, name, color, sorted }, place) => {
          const span = spans[place];
          const start = left + sum(spans.slice(0, place)) + GAP * place;
          const steps = sorted.map((score) => `V${y(score)}h${span / sorted.length}`);
          const numberFits = span + GAP > (0.2 + 0.55 * String(cluster).length) * rem;
          return (
            <g key={cluster}>
              <title>{name}</title>
              <path d={`M${start} ${y(0)}${steps.join('')}V${y(0)}z`} fill={color} />
              <text x={start + span / 2} y={height - 0.15 * rem} textAnchor="middle">
                {span > 4 * rem ? clipText(name, span / rem) : numberFits && cluster}
              </text>
            </g>
          );
        })}
        <line className="chart-mean" x1={left} x2={width} y1={y(mean)} y2={y(mean)} />
      </>
    );
  };
  return <SizedChart label={label}>{draw}</SizedChart>;
}
