import type { Data } from 'plotly.js';
import type { ReactNode } from 'react';
import type { Spread } from '../../profiles/distribution';
import type { Look } from '../plot/look';
import { plotlyText } from '../plotly/style';
import { Chart, type ChartSize, type Drawing } from './Chart';
import { area, lettersIn, steps } from './traces';

interface RidgesProps {
  label: string;
  low: number;
  high: number;
  ridges: { name: string; color: string; spread: Spread | null }[];
}

/** A histogram for each cluster on one axis, with a line under its middle half and a dot at its median. */
export function Ridges({ label, low, high, ridges }: RidgesProps): ReactNode {
  const draw = (look: Look, { width, rem }: ChartSize): Drawing => ({
    data: ridges.flatMap(({ name, color, spread }, place): Data[] => {
      if (!spread) return [];
      const tallest = Math.max(...spread.bins);
      const heights = spread.bins.map((rows) => (0.8 * rows) / tallest);
      return [
        area(steps(heights, low, high, -place), color, name),
        {
          x: spread.quantiles.slice(1, 4),
          y: [-place, -place, -place],
          mode: 'lines+markers',
          line: { color: look.text, width: 1.25 },
          marker: { size: [0, 5, 0], opacity: 1, line: { width: 0 } },
          hoverinfo: 'skip',
        },
      ];
    }),
    layout: {
      xaxis: { range: [low, high] },
      yaxis: {
        range: [0.85 - ridges.length, 0.85],
        gridcolor: look.line,
        tickvals: ridges.map((_, place) => -place),
        ticktext: ridges.map(({ name }) =>
          plotlyText(name, lettersIn(Math.max(4.6, width / rem / 4), name)),
        ),
      },
    },
  });
  return <Chart label={label} draw={draw} />;
}
