import type { Size } from '../../views/plot/figure';
import { footerFigure } from '../../views/plot/figure-legend';
import { readLook } from '../plot/look';
import type { Workspace } from '../../workspace/workspace';
import { lastStep } from '../../workspace/playback';
import { fileNameFor } from './current';
import { legendEntries } from './legend';
import {
  borrowingTimeline,
  captureStep,
  showingClusters,
  sizeOf,
  stepCaption,
  withFooter,
} from './pictures';
import type { Exporter, Task } from './task';

const MOST_FRAMES = 60;
const WIDEST = 1000;
const LONGEST_FRAME_MS = 1200;
const LONGEST_RUN_MS = 24_000;
const LAST_FRAME_MS = 3000;

/** Every step of a short run; evenly spaced ones, with both ends, of a long one. */
function stepsShown(last: number): number[] {
  const length = Math.min(last + 1, MOST_FRAMES);
  return Array.from({ length }, (_, frame) => Math.round((frame * last) / Math.max(1, length - 1)));
}

async function record(workspace: Workspace, { signal, onProgress }: Task): Promise<Blob> {
  const state = workspace.getState();
  const look = readLook();
  const steps = stepsShown(lastStep(state));
  const capture = (step: number): Promise<HTMLCanvasElement> =>
    captureStep(workspace, step, signal, (plot) => plot.toCanvas(1));
  const opening = await capture(0);
  const plot: Size = sizeOf(opening, 1);
  const entries = legendEntries(state, look);
  const footers = steps.map((step) =>
    footerFigure(entries, stepCaption(state, step, look), plot, look),
  );
  // All frames are as tall as the one with the longest caption.
  const bottom = Math.max(...footers.map((footer) => footer.bottom));
  const scale = Math.min(1, WIDEST / plot.width);

  const parts: Blob[] = [];
  for (const [frame, step] of steps.entries()) {
    const first = frame === 0;
    const last = frame === steps.length - 1;
    const picture = first ? opening : await capture(step);
    const canvas = withFooter(picture, plot, { ...footers[frame], bottom }, look, scale);
    const { width, height } = canvas;
    const rgba = canvas.getContext('2d')!.getImageData(0, 0, width, height).data;
    const delayMs = last
      ? LAST_FRAME_MS
      : Math.min(LONGEST_FRAME_MS, LONGEST_RUN_MS / steps.length);
    const request = { rgba, width, height, delayMs, first, last };
    parts.push(
      await workspace.ask('export', 'gifPart', request, { signal, transfer: [rgba.buffer] }),
    );
    onProgress((frame + 1) / steps.length);
  }
  return new Blob(parts, { type: 'image/gif' });
}

export const animation: Exporter = async (analysis, task, workspace) => [
  fileNameFor(analysis, 'steps.gif'),
  await borrowingTimeline(workspace, () =>
    showingClusters(workspace, () => record(workspace, task)),
  ),
];
