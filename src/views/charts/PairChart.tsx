import { range } from 'd3-array';
import type { Data, LayoutAxis } from 'plotly.js';
import type { ReactNode } from 'react';
import { signedLog } from '../../prepare/statistics';
import type { ScatterColumn } from '../../profiles/scatter';
import type { Look } from '../plot/look';
import { plotlyText } from '../plotly/style';
import { Chart, type ChartSize, type Drawing } from './Chart';
import { lettersIn } from './traces';

interface PairChartProps {
  label: string;
  x: ScatterColumn;
  y: ScatterColumn;
  /** `rows` are places among the columns' values. */
  groups: { name: string; color: string; rows: number[] }[];
  /** Whether each axis has its ticks and title, which a matrix shows only along its edges. */
  titled: { x: boolean; y: boolean };
}

const PADDING = 0.05;
/** In rems: the room for an axis's ticks and title. */
export const PAIR_MARGINS = { left: 3.4, bottom: 2.5 };
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** Powers of ten, in the data's units. Where fewer than two are in range, twos and fives as well. */
function logTicks({ low, high }: ScatterColumn): Partial<LayoutAxis> {
  const among = (steps: number[]): number[] =>
    range(16)
      .flatMap((power) => steps.map((step) => step * 10 ** power))
      .filter((value) => signedLog(value) >= low && signedLog(value) <= high);
  const powers = among([1]);
  const values = powers.length < 2 ? among([1, 2, 5]) : powers;
  const shown = values.filter((_value, at) => values.length <= 3 || at % 2 === 0);
  return { tickvals: shown.map(signedLog), ticktext: shown.map((value) => compact.format(value)) };
}

function axisOf(
  column: ScatterColumn,
  titled: boolean,
  rems: number,
  look: Look,
): Partial<LayoutAxis> {
  const { name, log, low, high } = column;
  const padding = PADDING * (high - low) || 1;
  return {
    range: [low - padding, high + padding],
    nticks: 4,
    automargin: false,
    showline: true,
    mirror: true,
    showticklabels: titled,
    title: {
      text: titled ? plotlyText(name, lettersIn(rems, name)) : '',
      font: { color: look.text },
    },
    ...(log && logTicks(column)),
  };
}

/** One cell of a scatter matrix. */
export function PairChart({ label, x, y, groups, titled }: PairChartProps): ReactNode {
  const draw = (look: Look, { width, height, rem }: ChartSize): Drawing => {
    const l = titled.y ? PAIR_MARGINS.left * rem : 2;
    const b = titled.x ? PAIR_MARGINS.bottom * rem : 2;
    return {
      data: groups.map(({ name, color, rows }): Data => ({
        x: rows.map((row) => x.values[row]),
        y: rows.map((row) => y.values[row]),
        mode: 'markers',
        marker: { color, size: 4, opacity: 0.75 },
        hoverinfo: 'text',
        hovertext: plotlyText(name),
      })),
      layout: {
        margin: { l, b, t: 2, r: 2 },
        xaxis: axisOf(x, titled.x, (width - l) / rem, look),
        yaxis: axisOf(y, titled.y, (height - b) / rem, look),
      },
    };
  };
  return <Chart label={label} draw={draw} />;
}
