import type { ReactNode } from 'react';
import type { Curve } from '../../choose/sweep-result';
import { formatNumber } from '../../messages/numbers';
import { formatTick, linearScale } from './scale';

const WIDTH = 280;
const HEIGHT = 124;
const PLOT = { left: 34, right: WIDTH - 8, top: 14, bottom: HEIGHT - 18 };
const MOST_DOTS = 40;

export interface CurveMark {
  k: number;
  /** A ring goes round the point; the others sit above and below it. */
  symbol: 'ring' | 'above' | 'below';
}

const SYMBOLS = {
  ring: 'M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0',
  above: 'M-3.5 -3h7l-3.5 6z',
  below: 'M0 -3.6l3.2 3.6l-3.2 3.6l-3.2 -3.6z',
};
const SYMBOL_SHIFT = { ring: 0, above: -10.5, below: 11 };

export function MarkSymbol({ symbol }: Pick<CurveMark, 'symbol'>): ReactNode {
  return (
    <svg className="mark-symbol" viewBox="-7 -7 14 14" aria-hidden>
      <path className={`chart-mark ${symbol}`} d={SYMBOLS[symbol]} />
    </svg>
  );
}

interface CurveByKProps {
  label: string;
  /** The axis runs from 1 to here, whether or not the values have arrived. */
  kMax: number;
  ks: number[];
  values: Curve;
  errors?: Curve;
  fromZero?: boolean;
  marks: CurveMark[];
  currentK: number | null;
  onPick?: (k: number) => void;
}

export function CurveByK(props: CurveByKProps): ReactNode {
  const { label, kMax, ks, values, errors, fromZero, marks, currentK, onPick } = props;
  const points = ks.flatMap((k, i) => {
    const value = values[i] ?? null;
    return value === null ? [] : [{ k, value, error: errors?.[i] ?? 0 }];
  });
  const low = Math.min(...points.map(({ value, error }) => value - error), fromZero ? 0 : Infinity);
  const high = Math.max(...points.map(({ value, error }) => value + error));
  const x = linearScale([0.5, kMax + 0.5], [PLOT.left, PLOT.right]);
  const y = linearScale([low, high], [PLOT.bottom - (fromZero ? 0 : 6), PLOT.top]);
  const band = x(2) - x(1);
  const column = (k: number): Record<string, number> => ({
    x: x(k) - band / 2,
    y: 2,
    width: band,
    height: PLOT.bottom - 2,
  });
  const kTicks = new Set(
    [1, ...x.ticks(Math.min(kMax, kMax <= 12 ? 12 : 5))].filter(Number.isInteger),
  );

  return (
    <svg className="chart-svg" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {currentK !== null && currentK <= kMax && (
        <rect className="chart-current" rx={2} {...column(currentK)} />
      )}
      {points.length > 0 &&
        y.ticks(3).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line className="chart-grid" x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 4} dy="0.32em" textAnchor="end">
              {formatTick(tick)}
            </text>
          </g>
        ))}
      <line
        className="chart-axis"
        x1={PLOT.left}
        x2={PLOT.right}
        y1={PLOT.bottom}
        y2={PLOT.bottom}
      />
      <text x={PLOT.left - 8} y={HEIGHT - 5} textAnchor="end" fontStyle="italic">
        k
      </text>
      {[...kTicks].map((k) => (
        <text key={k} x={x(k)} y={HEIGHT - 5} textAnchor="middle">
          {k}
        </text>
      ))}
      <polyline
        className="chart-line"
        points={points.map(({ k, value }) => `${x(k)},${y(value)}`).join(' ')}
      />
      {points.map(({ k, value, error }) => (
        <g key={k} data-k={k} className={onPick && 'chart-pick'} onClick={() => onPick?.(k)}>
          <title>{`k = ${k}: ${formatNumber(value)}${error ? ` ± ${formatNumber(error)}` : ''}`}</title>
          <rect className="chart-target" rx={2} {...column(k)} />
          {error > 0 && (
            <path className="chart-error" d={`M${x(k)} ${y(value - error)}V${y(value + error)}`} />
          )}
          {kMax <= MOST_DOTS && (
            <circle className="chart-dot" cx={x(k)} cy={y(value)} r={k === currentK ? 3 : 2} />
          )}
        </g>
      ))}
      {marks.map(({ k, symbol }) => {
        const point = points.find((candidate) => candidate.k === k);
        return (
          point && (
            <path
              key={symbol}
              className={`chart-mark ${symbol}`}
              d={SYMBOLS[symbol]}
              transform={`translate(${x(k)} ${y(point.value) + SYMBOL_SHIFT[symbol]})`}
            />
          )
        );
      })}
    </svg>
  );
}
