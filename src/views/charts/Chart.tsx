import type { Data, Layout } from 'plotly.js';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Look } from '../plot/look';
import { drawnArea, loadPlotly } from '../plotly/library';
import { themed } from '../plotly/style';
import { useLook } from '../use-look';
import './charts.css';
import { useSize } from './use-size';

/** Plotly's scatter traces and layout. Pass users' text through `plotlyText`. */
export interface Drawing {
  data: Data[];
  layout?: Partial<Layout>;
}

export type ChartSize = ReturnType<typeof useSize>[1];

interface ChartProps {
  /** The accessible name. Without one, the chart is hidden from screen readers. */
  label?: string;
  /** In rems. Without it, the chart fills a flex column. */
  height?: number;
  draw: (look: Look, size: ChartSize) => Drawing;
  /** A click or tap, in the axes' units. */
  onPick?: (x: number, y: number) => void;
  /** A press, and each move until the release, in the axes' units. */
  onDrag?: (x: number, y: number) => void;
}

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false } as const;

function completed({ data, layout }: Drawing, look: Look, size: ChartSize): Required<Drawing> {
  const fixed: Partial<Layout> = {
    width: size.width,
    height: size.height,
    margin: { l: 4, r: 6, t: 4, b: 4 },
    dragmode: false,
    ...layout,
    xaxis: { fixedrange: true, ...layout?.xaxis },
    yaxis: { fixedrange: true, ...layout?.yaxis },
  };
  return { data, layout: themed(fixed, look, Math.round(0.78 * size.rem)) };
}

/** An ordinary chart, drawn by Plotly as SVG in the app's theme, at the size of its box. */
export function Chart({ label, height, draw, onPick, onDrag }: ChartProps): ReactNode {
  const look = useLook();
  const [box, size] = useSize();
  const graph = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<string | Error>('');
  if (drawn instanceof Error) throw drawn;
  // As text, an unchanged drawing is recognised, and Plotly gets a copy that it may write to.
  const wanted =
    size.width > 0 && size.height > 0
      ? JSON.stringify(completed(draw(look, size), look, size))
      : '';

  useEffect(() => {
    if (!wanted) return undefined;
    const element = graph.current!;
    const outdated = new AbortController();
    const show = async (): Promise<void> => {
      const plotly = await loadPlotly();
      // Each chart draws in a task of its own, so that several do not hold up the page together.
      await new Promise((resolve) => setTimeout(resolve));
      if (outdated.signal.aborted) return;
      const { data, layout } = JSON.parse(wanted) as Required<Drawing>;
      await plotly.react(element, data, layout, CONFIG);
      setDrawn(wanted);
    };
    show().catch(setDrawn);
    return () => outdated.abort();
  }, [wanted]);

  function report(event: MouseEvent, to: ChartProps['onPick']): void {
    const area = drawnArea(graph.current!);
    if (!area || !to) return;
    const { left, top } = graph.current!.getBoundingClientRect();
    const across = (event.clientX - left - area.box.left) / area.box.width;
    const down = (event.clientY - top - area.box.top) / area.box.height;
    // After a scroll by touch, Plotly sends a click that has no place.
    if (event.clientX === 0 && event.clientY === 0) return;
    const { x, y } = area;
    to(x[0] + across * (x[1] - x[0]), y[1] + down * (y[0] - y[1]));
  }

  return (
    <div
      ref={box}
      className="plotly-chart"
      style={height ? { flex: 'none', height: `${height}rem` } : undefined}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      data-ready={wanted !== '' && drawn === wanted}
      data-action={onDrag ? 'drag' : onPick && 'pick'}
      onClick={(event) => report(event, onPick)}
      onPointerDown={(event) => {
        // This holds back the mouse event, on which Plotly would cover the page until the release.
        event.preventDefault();
        if (!onDrag || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        report(event, onDrag);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && report(event, onDrag)
      }
    >
      <div ref={graph} aria-hidden />
    </div>
  );
}
