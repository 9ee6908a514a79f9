import type { ReactNode } from 'react';
import type { Sweep } from '../../choose/sweep-result';
import { boxPath, type Figure, inked } from '../../views/plot/figure';
import { figureToCanvas } from '../../views/plot/figure-canvas';
import { figureToSvg } from '../../views/plot/figure-svg';
import { readLook } from '../../views/plot/look';
import { CurvePanel } from '../choose-k/CurvePanel';
import type { Workspace } from '../../workspace/workspace';
import { fileNameFor } from './current';
import { renderDetached } from './detached';
import { PNG_SCALE, pngOf, svgFile } from './pictures';
import type { Exporter } from './task';

const CURVES = ['sse', 'gap', 'silhouette', 'calinskiHarabasz', 'daviesBouldin'] as const;
const CELL = { width: 480, height: 280 };
const MARGIN = 16;
const STYLES = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-linejoin', 'font-size'];

/** Every choose-k curve that has values. */
export function Curves({ sweep }: { sweep: Sweep }): ReactNode {
  return CURVES.filter((name) => sweep[name].some((value) => value !== null)).map((name) => (
    <CurvePanel key={name} name={name} />
  ));
}

/** Spells the stylesheet out as attributes, which every SVG editor reads. */
function placed(svg: Element, box: Record<string, number>): string {
  for (const part of svg.querySelectorAll('*')) {
    const style = getComputedStyle(part);
    for (const name of STYLES) part.setAttribute(name, style.getPropertyValue(name));
  }
  for (const [name, value] of Object.entries(box)) svg.setAttribute(name, String(value));
  return new XMLSerializer().serializeToString(svg);
}

function curvesMarkup(workspace: Workspace, sweep: Sweep): string {
  const look = readLook();
  const host = renderDetached(workspace, <Curves sweep={sweep} />);
  host.hidden = true;
  // Only elements in the page have styles.
  document.body.append(host);
  const charts = [...host.querySelectorAll('figure')];
  const size = {
    width: 2 * CELL.width,
    height: Math.ceil(charts.length / 2) * CELL.height + MARGIN,
  };
  const figure: Figure = [inked(boxPath({ left: 0, top: 0, ...size }), { fill: look.surface })];
  let drawings = '';
  charts.forEach((chart, place) => {
    const x = (place % 2) * CELL.width + MARGIN;
    const y = Math.floor(place / 2) * CELL.height + MARGIN;
    const width = CELL.width - 2 * MARGIN;
    const textOf = (selector: string): string => chart.querySelector(selector)?.textContent ?? '';
    const base = { type: 'text', size: 13, color: look.muted, anchor: 'start' } as const;
    figure.push(
      {
        ...base,
        at: [x, y + 12],
        text: textOf('.chart-title'),
        size: 16,
        bold: true,
        color: look.text,
      },
      { ...base, at: [x + width, y + 12], text: textOf('.chart-finding'), anchor: 'end' },
    );
    drawings += placed(chart.querySelector('.chart-svg')!, { x, y: y + 24, width, height: 200 });
    chart.querySelectorAll('.chart-key > span').forEach((key, i) => {
      const left = x + (i * width) / 3;
      const symbol = key.querySelector('svg');
      if (symbol) drawings += placed(symbol, { x: left, y: y + 233, width: 14, height: 14 });
      figure.push({ ...base, at: [left + (symbol ? 18 : 0), y + 240], text: key.textContent });
    });
  });
  host.remove();
  return figureToSvg(figure, size, look.font, drawings);
}

export const curvesSvg: Exporter = (analysis, _task, workspace) =>
  Promise.resolve([
    fileNameFor(analysis, 'curves.svg'),
    svgFile(curvesMarkup(workspace, analysis.sweep!)),
  ]);

export const curvesPng: Exporter = async (analysis, _task, workspace) => {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(curvesMarkup(workspace, analysis.sweep!))}`;
  await image.decode();
  const canvas = figureToCanvas([], image, '', PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return [fileNameFor(analysis, 'curves.png'), await pngOf(canvas)];
};
