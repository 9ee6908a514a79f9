import type { Data, Layout, LayoutAxis } from 'plotly.js';
import Plotly from 'plotly.js/lib/core';
import { rgbOf } from '../palette';
import type { Size } from '../plot/figure';
import type { Look } from '../plot/look';
import type { Ruler } from '../plot/ticks';
import { GRID_OPACITY, type Rulers, TICK_GAP, tickSize } from './axes';
import { dotSetsOf } from './dots';
import type { Frame } from './frame';
import type { Points } from './points';

// Plotly's 2D axes know no pinch, so all gestures are ours and it is told the resulting ranges.
const CONFIG = { staticPlot: true, displayModeBar: false };

/** Plotly's published types lag behind it. */
type Axis = Partial<LayoutAxis> & { ticklabelstandoff: number; ticklabeloverflow: 'allow' };

function axisOf({ ticks }: Ruler, range: number[], look: Look): Axis {
  return {
    type: 'linear',
    range: [...range],
    tickmode: 'array',
    tickvals: ticks.map(({ value }) => value),
    ticktext: ticks.map(({ label }) => label),
    tickangle: 0,
    // Otherwise every label is measured, which is most of the cost of a pan.
    ticklabeloverflow: 'allow',
    ticklabelstandoff: TICK_GAP,
    gridcolor: `rgba(${rgbOf(look.text).join()},${GRID_OPACITY})`,
    linecolor: look.line,
    showline: true,
    zeroline: false,
  };
}

function tracesOf(points: Points, frame: Frame): Data[] {
  return dotSetsOf(points, frame).map(({ form, rows, radius, fill, stroke, width, opacity }) => ({
    type: 'scatter',
    mode: 'markers',
    x: rows.map((row) => points.xs[row]),
    y: rows.map((row) => points.ys[row]),
    marker: {
      symbol: form === 'cross' ? 'x-thin' : 'circle',
      size: 2 * radius,
      color: fill ?? 'rgba(0,0,0,0)',
      line: { color: stroke, width },
      opacity,
    },
  }));
}

/** Draws the axes, and the points if they are given. */
export function drawPlotly(
  element: HTMLElement,
  size: Size,
  frame: Frame,
  rulers: Rulers,
  points: Points | null,
  look: Look,
): Promise<unknown> {
  const { left, top, width, height } = frame.box;
  const layout: Partial<Layout> = {
    ...size,
    margin: { l: left, t: top, r: size.width - left - width, b: size.height - top - height },
    paper_bgcolor: 'rgba(0,0,0,0)',
    plot_bgcolor: 'rgba(0,0,0,0)',
    font: { family: look.font, size: tickSize(frame), color: look.muted },
    showlegend: false,
    xaxis: axisOf(rulers.x, frame.x, look),
    yaxis: axisOf(rulers.y, frame.y, look),
  };
  return Plotly.react(element, points ? tracesOf(points, frame) : [], layout, CONFIG);
}

export function closePlotly(element: HTMLElement): void {
  Plotly.purge(element);
}
