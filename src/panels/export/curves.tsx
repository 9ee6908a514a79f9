import type { ReactNode } from 'react';
import type { Sweep } from '../../choose/sweep-result';
import { boxPath, type Figure, inked, type Size } from '../../views/plot/figure';
import { figureToSvg } from '../../views/plot/figure-svg';
import { svgToCanvas } from '../../views/plot/svg-to-canvas';
import { readLook } from '../plot/look';
import { CurvePanel } from '../choose-k/CurvePanel';
import type { Workspace } from '../../workspace/workspace';
import { fileNameFor } from './current';
import { renderDetached } from './detached';
import { PNG_SCALE, pngOf, svgFile } from './pictures';
import type { Exporter } from './task';

const CURVES = ['sse', 'gap', 'silhouette', 'calinskiHarabasz', 'daviesBouldin'] as const;
const CELL = { width: 480, height: 280 };
const MARGIN = 16;

/** Every choose-k curve that has values. */
export function Curves({ sweep }: { sweep: Sweep }): ReactNode {
  return CURVES.filter((name) => sweep[name].some((value) => value !== null)).map((name) => (
    <CurvePanel key={name} name={name} />
  ));
}

function placed(svg: Element, box: Record<string, number | string>): string {
  for (const [name, value] of Object.entries(box)) svg.setAttribute(name, String(value));
  return new XMLSerializer().serializeToString(svg);
}

async function curvesPicture(
  workspace: Workspace,
  sweep: Sweep,
): Promise<{ svg: string; size: Size }> {
  const look = readLook();
  const host = await renderDetached(workspace, <Curves sweep={sweep} />);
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
    drawings += placed(chart.querySelector('.plotly-chart > svg')!, {
      x,
      y: y + 24,
      width,
      height: 200,
    });
    chart.querySelectorAll('.chart-key > span').forEach((key, i) => {
      const left = x + (i * width) / 3;
      const symbol = key.querySelector('svg');
      if (symbol)
        drawings += placed(symbol, {
          x: left,
          y: y + 233,
          width: 14,
          height: 14,
          color: look.text,
        });
      figure.push({ ...base, at: [left + (symbol ? 18 : 0), y + 240], text: key.textContent });
    });
  });
  return { svg: figureToSvg(figure, size, look.font, drawings), size };
}

export const curvesSvg: Exporter = async (analysis, _task, workspace) => {
  const { svg } = await curvesPicture(workspace, analysis.sweep!);
  return [fileNameFor(analysis, 'curves.svg'), svgFile(svg)];
};

export const curvesPng: Exporter = async (analysis, _task, workspace) => {
  const { svg, size } = await curvesPicture(workspace, analysis.sweep!);
  return [
    fileNameFor(analysis, 'curves.png'),
    await pngOf(await svgToCanvas(svg, size, PNG_SCALE)),
  ];
};
