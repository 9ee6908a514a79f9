import type { Layout, LayoutAxis } from 'plotly.js';
import { rgbOf } from '../palette';
import type { Look } from '../plot/look';

export const CLEAR = 'rgba(0,0,0,0)';

export const translucent = (color: string, opacity: number): string =>
  `rgba(${rgbOf(color).join()},${opacity})`;

/**
 * Users' text for any label of Plotly's, which reads HTML in it and `%{…}` in templates. A text of
 * more than `most` characters is shortened.
 */
export function plotlyText(text: string, most = Infinity): string {
  const shown = text.length > most ? `${text.slice(0, Math.max(1, most - 1))}…` : text;
  return shown
    .toWellFormed()
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>%$]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function themedAxis(axis: Partial<LayoutAxis> | undefined, look: Look): Partial<LayoutAxis> {
  return {
    type: 'linear',
    automargin: true,
    zeroline: false,
    showline: false,
    tickangle: 0,
    // Translucent, so that the grid shows alike on any tint.
    gridcolor: translucent(look.text, 0.06),
    linecolor: look.line,
    zerolinecolor: look.line,
    ...axis,
    title: { standoff: 6, ...axis?.title },
  };
}

/** A layout in the app's colours and font, with a clear background. */
export function themed(layout: Partial<Layout>, look: Look, fontSize: number): Partial<Layout> {
  return {
    paper_bgcolor: CLEAR,
    plot_bgcolor: CLEAR,
    showlegend: false,
    font: { family: look.font, size: fontSize, color: look.muted },
    hoverlabel: {
      bgcolor: look.surface,
      bordercolor: look.line,
      font: { family: look.font, size: fontSize, color: look.text },
    },
    ...layout,
    xaxis: themedAxis(layout.xaxis, look),
    yaxis: themedAxis(layout.yaxis, look),
  };
}
