import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { clamp } from '../plot/figure';
import './method-charts.css';
import { formatTick, linearScale } from './scale';

const [WIDTH, HEIGHT] = [220, 124];
const PLOT = { left: 30, right: 216, top: 8, bottom: 108 };
/** The line has this many places to stand, about one a pixel. */
const NOTCHES = 100;
const KEY_NOTCHES: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -NOTCHES,
  End: NOTCHES,
};

interface KDistanceCurveProps {
  /** Ascending, evenly spaced over the rows. */
  sorted: number[];
  eps: number;
  suggested: number;
  onChange: (eps: number) => void;
}

/** The sorted k-distances, with eps as a line that can be dragged. */
export function KDistanceCurve({
  sorted,
  eps,
  suggested,
  onChange,
}: KDistanceCurveProps): ReactNode {
  const t = useT();
  const svg = useRef<SVGSVGElement>(null);
  // The scale ignores eps, so that it holds still under a drag, and cuts off far outliers.
  const top = clamp(sorted.at(-1)!, 1.5 * suggested, 3 * suggested);
  const x = linearScale([0, sorted.length - 1], [PLOT.left, PLOT.right]);
  const y = linearScale([0, top], [PLOT.bottom, PLOT.top]);
  const past = sorted.findIndex((distance) => distance > top);
  const points = sorted
    .slice(0, past < 0 ? undefined : past + 1)
    .map((distance, index) => `${x(index)},${y(Math.min(distance, top))}`);
  const lineAt = y(Math.min(eps, top));

  function set(value: number): void {
    const rounded = Number(clamp(value, top / NOTCHES, top).toPrecision(3));
    if (rounded !== eps) onChange(rounded);
  }
  function drag({ clientY }: PointerEvent): void {
    const box = svg.current!.getBoundingClientRect();
    set(y.invert(((clientY - box.top) / box.height) * HEIGHT));
  }
  function press(event: KeyboardEvent): void {
    const notches = KEY_NOTCHES[event.key];
    if (!notches) return;
    event.preventDefault();
    event.stopPropagation();
    set(eps + (notches * top) / NOTCHES);
  }

  return (
    <div
      className="eps-slider"
      role="slider"
      tabIndex={0}
      aria-label={t('compare.epsLine')}
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={Math.max(top, eps)}
      aria-valuenow={eps}
      onKeyDown={press}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && drag(event)
      }
    >
      <svg ref={svg} className="chart-svg" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        {y.ticks(3).map((tick) => (
          <g key={tick} transform={`translate(0,${y(tick)})`}>
            <line
              className={tick === 0 ? 'chart-axis' : 'chart-grid'}
              x1={PLOT.left}
              x2={PLOT.right}
            />
            <text x={PLOT.left - 4} dy="0.32em" textAnchor="end">
              {formatTick(tick)}
            </text>
          </g>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 3} textAnchor="middle">
          {t('compare.rowsSorted')}
        </text>
        <polyline className="chart-line" points={points.join(' ')} />
        <g transform={`translate(0,${y(suggested)})`}>
          <line className="eps-suggested" x1={PLOT.left} x2={PLOT.right} />
          <text x={PLOT.left + 68} y={eps > suggested ? 11 : -4}>
            {t('compare.suggested')}
          </text>
        </g>
        <g className="eps-line" transform={`translate(0,${lineAt})`}>
          <line x1={PLOT.left} x2={PLOT.right} />
          <circle cx={PLOT.left + 6} r={5} />
          <text x={PLOT.left + 14} y={lineAt < PLOT.top + 8 ? 12 : -4}>
            eps {formatNumber(eps)}
            {eps > top && ' ↑'}
          </text>
        </g>
      </svg>
    </div>
  );
}
