import type * as Library from 'plotly.js';
import type { Box } from '../plot/figure';

export type Plotly = typeof Library;

/** Plotly with its SVG scatter trace alone. It downloads after the shell, when first needed. */
export async function loadPlotly(): Promise<Plotly> {
  return (await import('plotly.js/lib/core')).default;
}

interface DrawnAxis {
  range: [number, number];
  _offset: number;
  _length: number;
}

/** The parts of Plotly's element that it does not publish. Only this folder reads them. */
interface Internals {
  _fullLayout?: { xaxis: DrawnAxis; yaxis: DrawnAxis };
  _dragging?: boolean;
  _dragdata?: unknown;
}

export interface DrawnArea {
  box: Box;
  x: [number, number];
  y: [number, number];
}

/** Where Plotly has put the plotting area and what its axes cover, even in the middle of a drag. */
export function drawnArea(graph: HTMLElement): DrawnArea | null {
  const { xaxis, yaxis } = (graph as Internals)._fullLayout ?? {};
  if (!xaxis || !yaxis) return null;
  return {
    box: { left: xaxis._offset, top: yaxis._offset, width: xaxis._length, height: yaxis._length },
    x: [...xaxis.range],
    y: [...yaxis.range],
  };
}

export const isDragging = (graph: HTMLElement): boolean => (graph as Internals)._dragging === true;

/** Plotly then ignores the release of the pointer. */
export function abandonDrag(graph: HTMLElement): void {
  Object.assign(graph, { _dragging: false, _dragdata: undefined } satisfies Internals);
}

/** What an element shows, as an SVG document of its own. */
export async function graphToSvg(graph: HTMLElement): Promise<string> {
  const options = { format: 'svg', width: null, height: null, imageDataOnly: true } as const;
  return (await loadPlotly()).toImage(graph, options);
}
