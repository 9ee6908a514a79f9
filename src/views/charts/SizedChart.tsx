import type { ReactNode } from 'react';
import { useSize } from './use-size';
import './sized-chart.css';

export type ChartSize = ReturnType<typeof useSize>[1];

/** Shortens a name to about this many rems of chart text. */
export function clipText(text: string, rems: number): string {
  let room = rems;
  let kept = '';
  for (const letter of text) {
    room -= letter < '⺀' ? 0.44 : 0.8;
    if (room < 0) return kept && `${kept.slice(0, -1)}…`;
    kept += letter;
  }
  return text;
}

interface SizedChartProps {
  label: string;
  children: (size: ChartSize) => ReactNode;
}

/** An SVG drawn in pixels to fill its parent, so that its text keeps one size in a box of any shape. */
export function SizedChart({ label, children }: SizedChartProps): ReactNode {
  const [box, size] = useSize();
  return (
    <div className="sized-chart" ref={box}>
      <svg
        className="chart-svg"
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={label}
      >
        {size.width > 0 && children(size)}
      </svg>
    </div>
  );
}
