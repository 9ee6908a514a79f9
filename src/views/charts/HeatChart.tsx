import type { Data } from 'plotly.js';
import type { ReactNode } from 'react';
import type { Look } from '../plot/look';
import { plotlyText } from '../plotly/style';
import { Chart, type ChartSize, type Drawing } from './Chart';
import { areas, lettersIn, steps } from './traces';

export interface HeatCell {
  text: string;
  color?: string;
  /** What a heading shows where its text has no room. */
  short?: string;
}

interface HeatChartProps {
  label: string;
  /** A heading for each column of cells, with a dot before it if it has a colour. */
  head: HeatCell[];
  rows: { name: string; cells: HeatCell[] }[];
  /** The row that is shown in bold. */
  chosen: number;
  onPick: (row: number) => void;
}

/** In rems. */
export const HEAT_SIZES = { names: 8.5, head: 1.4, leastRow: 1.5, leastCell: 3.9 };
const TALLEST_ROW = 2.4;

/** Tinted cells that each hold their figure. */
export function HeatChart({ label, head, rows, chosen, onPick }: HeatChartProps): ReactNode {
  const draw = (look: Look, { width, height, rem }: ChartSize): Drawing => {
    const cellRems = (width / rem - HEAT_SIZES.names) / head.length;
    const fitted = (text: string, rems: number): string => plotlyText(text, lettersIn(rems, text));
    const cells = rows.flatMap((row, y) => row.cells.map((cell, x) => ({ ...cell, x, y })));
    const tints = cells.flatMap(({ x, y, color }) =>
      color ? [{ outline: steps([0.92], x - 0.49, x + 0.49, y - 0.46), color }] : [],
    );
    const figures: Data = {
      x: cells.map(({ x }) => x),
      y: cells.map(({ y }) => y),
      mode: 'text',
      text: cells.map(({ text }) => fitted(text, cellRems)),
      textfont: { color: look.text },
      hoverinfo: 'text',
      hovertext: cells.map(({ x, y, text }) =>
        plotlyText(`${rows[y].name}, ${head[x].text}: ${text}`),
      ),
    };
    const depth = Math.max(rows.length, (height / rem - HEAT_SIZES.head) / TALLEST_ROW);
    return {
      data: [...areas(tints), figures],
      layout: {
        margin: { l: HEAT_SIZES.names * rem, r: 0, t: HEAT_SIZES.head * rem, b: 0 },
        xaxis: {
          range: [-0.5, head.length - 0.5],
          side: 'top',
          showgrid: false,
          tickvals: head.map((_, x) => x),
          ticktext: head.map(({ text, color, short = text }) =>
            color
              ? `<span style="color:${color}">●</span> ${fitted(cellRems > 5.5 ? text : short, cellRems - 1)}`
              : fitted(text, cellRems + 1),
          ),
        },
        yaxis: {
          range: [depth - 0.5, -0.5],
          showgrid: false,
          tickfont: { color: look.text },
          tickvals: rows.map((_, y) => y),
          ticktext: rows.map(({ name }, y) =>
            y === chosen
              ? `<b>${fitted(name, HEAT_SIZES.names)}</b> `
              : `${fitted(name, HEAT_SIZES.names)} `,
          ),
        },
      },
    };
  };
  const pick = (_x: number, y: number): void => {
    if (rows[Math.round(y)]) onPick(Math.abs(Math.round(y)));
  };
  return <Chart label={label} draw={draw} onPick={pick} />;
}
