import type { ReactNode } from 'react';
import type { Spread } from '../../profiles/distribution';
import { formatTick, linearScale } from './scale';
import { type ChartSize, clipText, SizedChart } from './SizedChart';

interface RidgesProps {
  label: string;
  low: number;
  high: number;
  ridges: { name: string; color: string; spread: Spread | null }[];
}

/** A histogram for each cluster on one axis, with a line under its middle half and a dot at its median. */
export function Ridges({ label, low, high, ridges }: RidgesProps): ReactNode {
  const draw = ({ width, height, rem }: ChartSize): ReactNode => {
    const left = Math.max(4.4 * rem, width * 0.25);
    const [right, bottom] = [width - 0.6 * rem, height - 1.2 * rem];
    const x = linearScale([low, high], [left, right]);
    const at = (value: number): number => x(Math.max(low, Math.min(high, value)));
    const band = bottom / ridges.length;
    const outline = (bins: number[]): string => {
      const unit = (band * 0.8) / Math.max(...bins);
      const steps = bins.map((rows) => `V${-rows * unit}h${(right - left) / bins.length}`);
      return `M${left} 0${steps.join('')}V0z`;
    };
    return (
      <>
        {x.ticks((right - left) / rem / 3.6).map((tick) => (
          <g key={tick} transform={`translate(${x(tick)} 0)`}>
            <line className="chart-grid" y2={bottom} />
            <text y={height - 0.15 * rem} textAnchor="middle">
              {formatTick(tick)}
            </text>
          </g>
        ))}
        {ridges.map(({ name, color, spread }, place) => (
          <g key={place} transform={`translate(0 ${(place + 1) * band})`}>
            <title>{name}</title>
            <text y={-1}>{clipText(name, left / rem - 0.2)}</text>
            <line className="chart-axis" x1={left} x2={right} />
            {spread && (
              <>
                <path d={outline(spread.bins)} fill={color} />
                <path
                  className="chart-line"
                  d={`M${at(spread.quantiles[1])} 0H${at(spread.quantiles[3])}`}
                />
                <circle className="chart-dot" cx={at(spread.quantiles[2])} r={0.17 * rem} />
              </>
            )}
          </g>
        ))}
      </>
    );
  };
  return <SizedChart label={label}>{draw}</SizedChart>;
}
