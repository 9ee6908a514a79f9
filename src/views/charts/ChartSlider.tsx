import type { KeyboardEvent, ReactNode } from 'react';
import './method-charts.css';

interface ChartSliderProps {
  label: string;
  min: number;
  max: number;
  value: number;
  /** The places that the line has to stand. */
  notches: number;
  onNudge: (notches: number) => void;
  children: ReactNode;
}

/** Gives the keys and role of a slider to a chart whose level line can be dragged. */
export function ChartSlider({
  label,
  min,
  max,
  value,
  notches,
  onNudge,
  children,
}: ChartSliderProps): ReactNode {
  const page = Math.ceil(notches / 10);
  const moves: Record<string, number> = {
    ArrowUp: 1,
    ArrowRight: 1,
    ArrowDown: -1,
    ArrowLeft: -1,
    PageUp: page,
    PageDown: -page,
    Home: -notches,
    End: notches,
  };
  function press(event: KeyboardEvent): void {
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    onNudge(move);
  }
  return (
    <div
      className="chart-slider"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      onKeyDown={press}
    >
      {children}
    </div>
  );
}
