import type { ReactNode } from 'react';
import { formatNumber } from '../../messages/numbers';
import { clamp } from '../plot/figure';
import { useLook } from '../use-look';
import { Chart, type Drawing } from './Chart';
import { ChartSlider } from './ChartSlider';

/** The line has this many places to stand, about one a pixel. */
const NOTCHES = 100;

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
  const { t, text, lineStrong } = useLook();
  // The scale ignores eps, so that it holds still under a drag, and cuts off far outliers.
  const top = clamp(sorted.at(-1)!, 1.5 * suggested, 3 * suggested);
  const level = Math.min(eps, top);
  const last = sorted.length - 1;

  function set(value: number): void {
    const rounded = Number(clamp(value, top / NOTCHES, top).toPrecision(3));
    if (rounded !== eps) onChange(rounded);
  }
  const draw = (): Drawing => ({
    data: [
      { y: sorted, mode: 'lines', line: { color: text, width: 1.25 } },
      {
        x: [0, last / 2, last],
        y: [suggested, suggested, suggested],
        mode: 'text+lines',
        line: { color: lineStrong, width: 1, dash: 'dot' },
        text: ['', t('compare.suggested')],
        textposition: eps > suggested ? 'bottom right' : 'top right',
      },
      {
        x: [last / 30, last],
        y: [level, level],
        mode: 'text+lines+markers',
        cliponaxis: false,
        line: { color: text, width: 1.5 },
        marker: { size: [10, 0], opacity: 1, line: { width: 0 } },
        text: [`<b>eps ${formatNumber(eps)}${eps > top ? ' ↑' : ''}</b>`],
        textfont: { color: text },
        textposition: level > 0.85 * top ? 'bottom right' : 'top right',
      },
    ],
    layout: {
      hovermode: false,
      xaxis: {
        range: [0, last],
        showticklabels: false,
        showgrid: false,
        showline: true,
        title: { text: t('compare.rowsSorted'), font: { size: 11 } },
      },
      yaxis: { range: [0, top], nticks: 4 },
    },
  });

  return (
    <ChartSlider
      label={t('compare.epsLine')}
      min={0}
      max={Math.max(top, eps)}
      value={eps}
      notches={NOTCHES}
      onNudge={(notches) => set(eps + (notches * top) / NOTCHES)}
    >
      <Chart height={10} draw={draw} onDrag={(_x, y) => set(y)} />
    </ChartSlider>
  );
}
