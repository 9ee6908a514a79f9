import type { Figure, Item, Size } from '../plot/figure';
import { figureToCanvas } from '../plot/figure-canvas';
import { memo } from '../plot/memo';
import { axesFigure, type Rulers } from './axes';
import { dotsFigure, MOST_DOTS } from './dots';
import type { Frame } from './frame';
import type * as PlotlyLayer from './plotly-layer';
import type { Points } from './points';
import { RasterLayer } from './raster-layer';

export interface Scatter {
  key: string;
  size: Size;
  frame: Frame;
  rulers: Rulers;
  points: Points;
}

/** How long the plot has to be still before Plotly takes the points back. */
const SETTLE_MS = 600;
/** Plotly cannot draw in slices, and more points than this would hold up the page. */
const MOST_PLOTLY_POINTS = 800;

let loadedPlotly: typeof PlotlyLayer | undefined;

/**
 * The axes and the points. Plotly draws the axes, and a small cloud at rest. Our canvas draws a
 * large cloud, and stands in for Plotly while it loads and while things change.
 */
export class PointLayers {
  private readonly raster: RasterLayer;
  private last: Scatter | null = null;
  private settling: ReturnType<typeof setTimeout> | undefined;
  private readonly drawPlotly = memo((...args: Parameters<typeof PlotlyLayer.drawPlotly>) => {
    void loadedPlotly?.drawPlotly(...args);
  });
  /** Without a picture it paints dots, and without a scatter nothing. */
  private readonly paint = memo((scatter: Scatter | null, picture: Item | null) => {
    if (!scatter) {
      this.canvas.width = 0;
      return;
    }
    const { size, frame, points } = scatter;
    const items = picture ? [picture] : dotsFigure(points, frame);
    const clipped: Figure = [{ type: 'clip', box: frame.box, items }];
    figureToCanvas(clipped, size, points.look.font, devicePixelRatio, this.canvas);
  });

  constructor(
    private readonly plotly: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
    private readonly redraw: () => void,
  ) {
    this.raster = new RasterLayer(redraw);
  }

  get isReady(): boolean {
    return loadedPlotly !== undefined && this.raster.isCurrent;
  }

  /** Returns the axes for as long as Plotly cannot draw them. */
  draw(scatter: Scatter): Figure {
    const { size, frame, rulers, points } = scatter;
    if (!this.last) this.loadPlotly().catch(reportError);
    if (scatter !== this.last) this.unsettle();
    this.last = scatter;

    const rows = points.xs.length;
    const byPlotly = loadedPlotly && rows <= MOST_PLOTLY_POINTS && this.settling === undefined;
    this.plotly.hidden = false;
    if (loadedPlotly) {
      this.drawPlotly(this.plotly, size, frame, rulers, byPlotly ? points : null, points.look);
    }
    if (rows <= MOST_DOTS) {
      this.raster.clear();
      this.paint(byPlotly ? null : scatter, null);
    } else {
      const picture = this.raster.show(scatter);
      if (picture) this.paint(scatter, picture);
    }
    return loadedPlotly ? [] : axesFigure(rulers, frame, points.look);
  }

  async export(scale: number): Promise<Figure> {
    if (!this.last) return [];
    const { frame, rulers, points } = this.last;
    const few = points.xs.length <= MOST_DOTS;
    const items = few ? dotsFigure(points, frame) : await this.raster.finished(scale);
    return [...axesFigure(rulers, frame, points.look), { type: 'clip', box: frame.box, items }];
  }

  clear(): void {
    this.raster.clear();
    this.plotly.hidden = true;
    this.paint(null, null);
  }

  close(): void {
    this.clear();
    clearTimeout(this.settling);
    loadedPlotly?.closePlotly(this.plotly);
  }

  private async loadPlotly(): Promise<void> {
    if (loadedPlotly) return;
    loadedPlotly = await import('./plotly-layer');
    this.redraw();
  }

  private unsettle(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settling = undefined;
      this.redraw();
    }, SETTLE_MS);
  }
}
