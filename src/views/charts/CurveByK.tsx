import type { Data } from 'plotly.js';
import type { ReactNode } from 'react';
import type { Curve } from '../../choose/sweep-result';
import { formatNumber } from '../../messages/numbers';
import { clamp } from '../plot/figure';
import type { Look } from '../plot/look';
import { Chart, type Drawing } from './Chart';
import { band } from './traces';

const HEIGHT_REMS = 9.2;
const MOST_DOTS = 40;
const MOST_TICKS = 12;

export interface CurveMark {
  k: number;
  /** A ring goes round the point; the others sit above and below it. */
  symbol: 'ring' | 'above' | 'below';
}

/** Each mark as Plotly's marker, shifted by a share of the curve's height, and as a path for its key. */
const MARKS = {
  ring: {
    marker: { symbol: 'circle-open', size: 11, line: { width: 1.25 } },
    shift: 0,
    path: 'M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0',
  },
  above: { marker: { symbol: 'triangle-down', size: 7 }, shift: 0.15, path: 'M-3.5 -3h7l-3.5 6z' },
  below: {
    marker: { symbol: 'diamond', size: 5.5 },
    shift: -0.15,
    path: 'M0 -3.6l3.2 3.6l-3.2 3.6l-3.2 -3.6z',
  },
};

export function MarkSymbol({ symbol }: Pick<CurveMark, 'symbol'>): ReactNode {
  return (
    <svg className="mark-symbol" viewBox="-7 -7 14 14" aria-hidden>
      <path
        d={MARKS[symbol].path}
        fill={symbol === 'ring' ? 'none' : 'currentColor'}
        stroke="currentColor"
      />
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

  const draw = (look: Look): Drawing => {
    const low = Math.min(
      ...points.map(({ value, error }) => value - error),
      fromZero ? 0 : Infinity,
    );
    const high = Math.max(...points.map(({ value, error }) => value + error));
    const height = high - low || Math.abs(high) || 1;
    const curve: Data = {
      x: points.map(({ k }) => k),
      y: points.map(({ value }) => value),
      text: points.map(
        ({ k, value, error }) =>
          `k = ${k}: ${formatNumber(value)}${error ? ` ± ${formatNumber(error)}` : ''}`,
      ),
      hoverinfo: 'text',
      mode: kMax <= MOST_DOTS ? 'lines+markers' : 'lines',
      line: { color: look.text, width: 1.25 },
      marker: { size: 4.5 },
      error_y: errors && {
        type: 'data',
        array: points.map(({ error }) => error),
        color: look.lineStrong,
        thickness: 1.25,
        width: 0,
      },
    };
    const marked = marks.map(({ k, symbol }): Data => ({
      x: [k],
      y: points
        .filter((point) => point.k === k)
        .map(({ value }) => value + MARKS[symbol].shift * height),
      mode: 'markers',
      marker: { ...MARKS[symbol].marker, color: look.text },
      cliponaxis: false,
      hoverinfo: 'skip',
    }));
    // Plotly leaves out a mark that is beyond the axis.
    const reach = marks.some(({ symbol }) => symbol !== 'ring') ? 0.17 : 0.08;
    const known = points.length > 0;
    return {
      data: [curve, ...marked],
      layout: {
        margin: { l: 36, r: 6, t: 8, b: 18 },
        hovermode: 'x',
        shapes: currentK !== null && currentK <= kMax ? [band(currentK, look)] : [],
        annotations: [
          {
            text: '<i>k</i>',
            xref: 'paper',
            yref: 'paper',
            x: 0,
            y: 0,
            xanchor: 'right',
            yanchor: 'top',
            xshift: -4,
            showarrow: false,
          },
        ],
        xaxis: {
          range: [0.5, kMax + 0.5],
          dtick: kMax <= MOST_TICKS ? 1 : undefined,
          showgrid: false,
          showline: true,
        },
        yaxis: {
          range: known ? [fromZero ? low : low - reach * height, high + reach * height] : [0, 1],
          visible: known,
          nticks: 5,
        },
      },
    };
  };
  const pick = onPick && ((x: number): void => onPick(clamp(Math.round(x), 1, kMax)));
  return <Chart label={label} height={HEIGHT_REMS} draw={draw} onPick={pick} />;
}
