import type { PlotHandle } from '../../views/plot-props';
import { boxPath, inked, type Picture } from '../../views/plot/figure';
import { figureToCanvas } from '../../views/plot/figure-canvas';
import { footerFigure, type KeyEntry } from '../../views/plot/figure-legend';
import { figureToSvg } from '../../views/plot/figure-svg';
import { lastStep } from '../../workspace/playback';
import { drawnGroupsOf } from '../../workspace/scene';
import { layoutNotes } from '../../workspace/to-scene';
import { besidePlot } from '../compare/beside-plot';
import { readLook } from '../plot/look';
import { fileNameFor } from './current';
import { legendEntries } from './legend';
import {
  borrowingTimeline,
  captureStep,
  PNG_SCALE,
  pngOf,
  sizeOf,
  stepCaption,
  svgFile,
  withFooter,
} from './pictures';
import type { Exporter } from './task';

type Format = 'png' | 'svg';

async function paneOf(
  plot: PlotHandle,
  legend: KeyEntry[],
  caption: string,
  format: Format,
): Promise<Picture> {
  const look = readLook();
  const canvas = await plot.toCanvas(PNG_SCALE);
  const size = sizeOf(canvas, PNG_SCALE);
  const footer = footerFigure(legend, caption, size, look);
  const box = { left: 0, top: 0, width: size.width, height: footer.bottom };
  return {
    type: 'picture',
    box,
    canvas: withFooter(canvas, size, footer, look, PNG_SCALE),
    svg:
      format === 'svg' ? figureToSvg(footer.figure, box, look.font, await plot.toSvg()) : undefined,
  };
}

async function joined(left: Picture, right: Picture, format: Format): Promise<Blob> {
  const { surface, font } = readLook();
  const whole = {
    ...left.box,
    width: left.box.width + right.box.width,
    height: Math.max(left.box.height, right.box.height),
  };
  const figure = [
    inked(boxPath(whole), { fill: surface }),
    left,
    { ...right, box: { ...right.box, left: left.box.width } },
  ];
  return format === 'svg'
    ? svgFile(figureToSvg(figure, whole, font))
    : pngOf(figureToCanvas(figure, whole, font, PNG_SCALE));
}

/** Exports the main plot `alone`, or both plots while a second one is beside it. */
export const orBothPlots =
  (alone: Exporter, format: Format): Exporter =>
  async (state, task, workspace) => {
    const beside = besidePlot.current;
    const second = beside?.plot();
    if (!beside || !second) return alone(state, task, workspace);
    const look = readLook();
    const { step } = state;
    const finished = step === lastStep(state);
    const caption = [
      beside.mainCaption,
      layoutNotes(state, look.t),
      !finished && stepCaption(state, step, look),
    ]
      .filter(Boolean)
      .join(' · ');
    const left = await borrowingTimeline(workspace, () =>
      captureStep(workspace, step, task.signal, (plot) =>
        paneOf(
          plot,
          legendEntries(state, look, drawnGroupsOf(workspace.scene.getState())),
          caption,
          format,
        ),
      ),
    );
    const right = await paneOf(second, beside.legend, beside.caption, format);
    return [fileNameFor(state, `plot.${format}`), await joined(left, right, format)];
  };
