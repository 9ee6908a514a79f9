import { Problem } from '../../core/problem';
import type { PlotHandle } from '../../views/plot-props';
import { boxPath, type Figure, inked, type Size } from '../../views/plot/figure';
import { figureToCanvas } from '../../views/plot/figure-canvas';
import { type Footer, footerFigure } from '../../views/plot/figure-legend';
import { figureToSvg } from '../../views/plot/figure-svg';
import type { Look } from '../../views/plot/look';
import { readLook } from '../plot/look';
import { mainPlot } from '../plot/MainPlot';
import type { WorkspaceState } from '../../workspace/state';
import type { Workspace } from '../../workspace/workspace';
import { lastStep } from '../../workspace/playback';
import { drawnGroupsOf } from '../../workspace/scene';
import { layoutNotes } from '../../workspace/to-scene';
import { fileNameFor } from './current';
import { legendEntries } from './legend';
import type { Exporter } from './task';

export const PNG_SCALE = 2;
const PLOT_WAIT_MS = 20_000;
const POLL_MS = 50;

/** A view's library may still be loading when the analysis has settled. */
export async function readyPlot(
  { getState }: Workspace,
  signal: AbortSignal,
  within: ParentNode = document,
  plot = mainPlot,
): Promise<PlotHandle> {
  for (let waited = 0; waited < PLOT_WAIT_MS; waited += POLL_MS) {
    signal.throwIfAborted();
    const { projection } = getState();
    const root = within.querySelector<HTMLElement>(`.plot[data-plot="${projection?.view}"]`);
    if (root?.querySelector('.plot-alert')) break;
    if (plot.current && root?.dataset.ready === 'true') return plot.current;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Problem('export.noPlot');
}

/** Takes a picture of one step, with its centres at rest. */
export async function captureStep<Picture>(
  workspace: Workspace,
  step: number,
  signal: AbortSignal,
  take: (plot: PlotHandle) => Promise<Picture>,
): Promise<Picture> {
  const { getState, goToStep, present } = workspace;
  for (;;) {
    goToStep(step);
    await present();
    const picture = await take(await readyPlot(workspace, signal));
    signal.throwIfAborted();
    // The user may have moved the timeline meanwhile.
    if (getState().step === step) return picture;
  }
}

/** Puts the timeline back afterwards, unless the result it belonged to has gone. */
export async function borrowingTimeline<Value>(
  { getState, goToStep }: Workspace,
  work: () => Promise<Value>,
): Promise<Value> {
  const { step, playing } = getState();
  const runId = getState().result?.id;
  try {
    return await work();
  } finally {
    if (getState().result?.id === runId) goToStep(step, playing);
  }
}

/** Colours every row by its cluster for a while, whatever column or selection is showing. */
export async function showingClusters<Value>(
  { arrange }: Workspace,
  work: () => Promise<Value>,
): Promise<Value> {
  arrange({ clustersOnly: true });
  try {
    return await work();
  } finally {
    arrange({ clustersOnly: false });
  }
}

export function stepCaption(state: WorkspaceState, step: number, { t }: Look): string {
  const sentence = state.result?.steps[step]?.sentence;
  const position = t('timeline.position', { step, last: lastStep(state) });
  return sentence ? t('export.caption', { position, sentence }) : '';
}

/** It says how to read the layout, and which step an unfinished run is at. */
function stillFooter({ getState, scene }: Workspace, step: number, plot: Size, look: Look): Footer {
  const state = getState();
  const finished = step === lastStep(state);
  return footerFigure(
    legendEntries(state, look, drawnGroupsOf(scene.getState())),
    [layoutNotes(state, look.t), finished ? '' : stepCaption(state, step, look)].join(' ').trim(),
    plot,
    look,
  );
}

function onSurface({ figure, bottom }: Footer, width: number, look: Look): Figure {
  return [
    inked(boxPath({ left: 0, top: 0, width, height: bottom }), { fill: look.surface }),
    ...figure,
  ];
}

export function sizeOf({ width, height }: Size, scale: number): Size {
  return { width: width / scale, height: height / scale };
}

export function withFooter(
  canvas: HTMLCanvasElement,
  plot: Size,
  footer: Footer,
  look: Look,
  scale: number,
): HTMLCanvasElement {
  const figure: Figure = [
    ...onSurface(footer, plot.width, look),
    { type: 'picture', canvas, box: { left: 0, top: 0, ...plot } },
  ];
  return figureToCanvas(figure, { width: plot.width, height: footer.bottom }, look.font, scale);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Problem('export.noPlot')))),
  );
}

export const svgFile = (markup: string): Blob => new Blob([markup], { type: 'image/svg+xml' });

export function withSvgFooter(workspace: Workspace, step: number, markup: string): string {
  const [width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(markup)!.slice(1).map(Number);
  const look = readLook();
  const footer = stillFooter(workspace, step, { width, height }, look);
  return figureToSvg(
    onSurface(footer, width, look),
    { width, height: footer.bottom },
    look.font,
    markup,
  );
}

export const plotSvg: Exporter = async (analysis, { signal }, workspace) => {
  const { step } = analysis;
  const markup = await borrowingTimeline(workspace, () =>
    captureStep(workspace, step, signal, (plot) => plot.toSvg()),
  );
  return [fileNameFor(analysis, 'plot.svg'), svgFile(withSvgFooter(workspace, step, markup))];
};

export const plotPng: Exporter = async (analysis, { signal }, workspace) => {
  const { step } = analysis;
  const canvas = await borrowingTimeline(workspace, () =>
    captureStep(workspace, step, signal, (plot) => plot.toCanvas(PNG_SCALE)),
  );
  const look = readLook();
  const plot = sizeOf(canvas, PNG_SCALE);
  const whole = withFooter(canvas, plot, stillFooter(workspace, step, plot, look), look, PNG_SCALE);
  return [fileNameFor(analysis, 'plot.png'), await pngOf(whole)];
};
