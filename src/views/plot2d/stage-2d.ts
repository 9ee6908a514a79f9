import type { Cloud, Position, Viewport } from '../../workspace/scene';
import type { Coloring } from '../plot/coloring';
import { boxBetween, type Figure, type Pixel, pixelsApart, type Size } from '../plot/figure';
import type { Drag } from '../plot/gestures';
import type { Look } from '../plot/look';
import { memo } from '../plot/memo';
import { centerRadius } from '../plot/overlays';
import { Slicer, type Work } from '../plot/slices';
import { type Backdrop, type Moment, Stage } from '../plot/stage';
import { rulerOf } from '../plot/ticks';
import { type Rulers, titlesFigure } from './axes';
import { cellsFigure } from './cells';
import { nearestRow, rowsInside } from './find-rows';
import { flatLens } from './flat-lens';
import {
  fitFrame,
  type Frame,
  holdsCloud,
  homeViewport,
  keptInside,
  toPixel,
  toPosition,
  viewportOf,
  zoomed,
} from './frame';
import { countRuler, type Histogram, histogramFigure, histogramOf } from './histogram';
import { PointLayers, type Scatter } from './point-layers';
import { type Coordinates, coordinatesOf, type Points } from './points';
import { brushStops, type Sketch, sketchFigure } from './sketch';

const NUDGE = 48;
const SMALLEST_ZOOM_BOX = 8;

function rulersOf({ axes }: Cloud, frame: Frame, histogram: Histogram | null, { t }: Look): Rulers {
  return {
    x: rulerOf(axes[0].title, frame.x, frame.box.width, t),
    y: histogram
      ? countRuler(histogram, t('views.rows'))
      : rulerOf(axes[1].title, frame.y, frame.box.height, t),
  };
}

export class Stage2D extends Stage {
  private home: { key: string; viewport: Viewport } | null = null;
  private sketch: Sketch | null = null;
  private readonly lassoSearch = new Slicer();
  private readonly layers = new PointLayers(
    this.addLayer(document.createElement('div'), 'plotly'),
    this.addLayer(document.createElement('canvas'), 'points'),
    () => this.requestDraw(),
  );
  private readonly fitFrame = memo(fitFrame);
  private readonly coordinatesOf = memo(coordinatesOf);
  private readonly histogramOf = memo(histogramOf);
  private readonly rulersOf = memo(rulersOf);
  private readonly pointsOf = memo(
    (at: Coordinates, coloring: Coloring, selection: Uint8Array | null, look: Look): Points => ({
      ...at,
      coloring,
      selection: selection?.length === at.xs.length ? selection : null,
      look,
    }),
  );
  private readonly scatterOf = memo(
    (key: string, size: Size, frame: Frame, rulers: Rulers, points: Points): Scatter => ({
      key,
      size,
      frame,
      rulers,
      points,
    }),
  );

  override close(): void {
    super.close();
    this.lassoSearch.cancel();
    this.layers.close();
  }

  override hover(at: Pixel | null): void {
    const overCenter = at !== null && this.centerAt(at, 0) !== null;
    this.root.dataset.over = overCenter ? 'center' : '';
    super.hover(overCenter || this.props().tool === 'brush' ? null : at);
  }

  override tap(at: Pixel, repeated: boolean, touch: boolean): void {
    const { tool, onBrush } = this.props();
    if (tool !== 'brush') return super.tap(at, repeated, touch);
    const position = this.positionAt(at);
    if (position) onBrush?.([position]);
  }

  startDrag(at: Pixel, shifted: boolean): Drag {
    const { tool } = this.props();
    const center = shifted ? null : this.centerAt(at, 6);
    if (center !== null) return this.dragCenter(center);
    if (tool !== 'pan' && !shifted) return this.dragSketch({ tool, pixels: [at] });
    return { move: (to, from) => this.pan(to[0] - from[0], to[1] - from[1]) };
  }

  zoom(factor: number, about?: Pixel): void {
    const frame = this.currentFrame();
    if (!frame || !this.shown || !this.home) return;
    const { left, top, width, height } = frame.box;
    const home = fitFrame(this.home.viewport, this.shown.cloud.axes, this.shown.size);
    const viewport = zoomed(frame, home, factor, about ?? [left + width / 2, top + height / 2]);
    this.camera.setState({ viewport });
  }

  pan(dx: number, dy: number): void {
    const frame = this.currentFrame();
    if (!frame) return;
    const moved = { ...frame.box, left: frame.box.left - dx, top: frame.box.top - dy };
    this.camera.setState({ viewport: viewportOf(frame, moved) });
  }

  nudge(x: number, y: number): void {
    this.pan(-x * NUDGE, -y * NUDGE);
  }

  resetView(): void {
    this.home = null;
    this.camera.setState({ viewport: null });
  }

  protected isAtHome(): boolean {
    return this.camera.getState().viewport === null;
  }

  protected drawPoints({ scene, cloud, coloring, centers, size, look }: Moment): Backdrop {
    const frame = this.frameOf(cloud, size);
    const coordinates = this.coordinatesOf(cloud);
    const histogram = frame.strip ? this.histogramOf(cloud.axes[0], coloring) : null;
    const rulers = this.rulersOf(cloud, frame, histogram, look);
    const points = this.pointsOf(coordinates, coloring, scene.selection, look);
    const axes = this.layers.draw(this.scatterOf(cloud.key, size, frame, rulers, points));
    if (this.layers.isReady) this.root.dataset.ready = 'true';

    const clipped = (items: Figure): Figure => [{ type: 'clip', box: frame.box, items }];
    return {
      lens: flatLens(frame, coordinates),
      under: [...clipped(scene.cells ? cellsFigure(centers, frame, look) : []), ...axes],
      over: [
        ...clipped(histogram ? histogramFigure(histogram, coloring.colors, frame) : []),
        ...titlesFigure(rulers, frame, look),
        ...(this.sketch ? sketchFigure(this.sketch, look) : []),
      ],
    };
  }

  protected clearPoints(): void {
    this.layers.clear();
  }

  protected exportPoints(scale: number): Promise<Figure> {
    return this.layers.export(scale);
  }

  protected findRow({ cloud, size }: Moment, at: Pixel, reach: number): Work<number | null> {
    return nearestRow(this.coordinatesOf(cloud), this.frameOf(cloud, size), at, reach);
  }

  protected pick(row: number | null, at: Pixel): void {
    const { tool, onLasso, onPick } = this.props();
    if (tool === 'lasso') onLasso?.(null);
    else onPick?.(row, this.positionAt(at));
  }

  private frameOf(cloud: Cloud, size: Size): Frame {
    // A cloud that is being drawn keeps its view for as long as it fits.
    if (this.home?.key !== cloud.key || !holdsCloud(this.home.viewport, cloud)) {
      this.home = { key: cloud.key, viewport: homeViewport(cloud) };
    }
    return this.fitFrame(this.camera.getState().viewport ?? this.home.viewport, cloud.axes, size);
  }

  /** Ahead of the screen when several gestures arrive between frames. */
  private currentFrame(): Frame | null {
    return this.shown && this.frameOf(this.shown.cloud, this.shown.size);
  }

  private positionAt(at: Pixel): Position | null {
    const frame = this.currentFrame();
    return frame && pixelsApart(at, keptInside(frame.box, at)) === 0 ? toPosition(frame, at) : null;
  }

  /** The index of the centre that a drag from here would move. */
  private centerAt(at: Pixel, slack: number): number | null {
    const { tool, onMoveCenter } = this.props();
    const frame = this.currentFrame();
    if (!frame || !this.shown || !onMoveCenter || tool === 'brush' || tool === 'lasso') return null;
    const { centers } = this.shown;
    const distances = centers.map(({ position }) => pixelsApart(at, toPixel(frame, position)));
    const nearest = Math.min(...distances);
    return nearest <= centerRadius(centers.length) + 2 + slack ? distances.indexOf(nearest) : null;
  }

  private dragCenter(index: number): Drag {
    let { id, position } = this.shown!.centers[index];
    const release = (): void => {
      this.glide.release();
      this.requestDraw();
    };
    return {
      move: (to) => {
        const frame = this.currentFrame();
        if (frame) position = toPosition(frame, keptInside(frame.box, to));
        this.glide.hold(id, position, false);
        this.requestDraw();
      },
      end: () => {
        // Playback goes on during a drag, and may have reordered or removed the centre.
        const { scene, onMoveCenter } = this.props();
        const now = scene.getState().centers.findIndex((center) => center.id === id);
        if (now < 0 || !onMoveCenter) return release();
        this.glide.hold(id, position, true);
        onMoveCenter(now, position);
      },
      cancel: release,
    };
  }

  private dragSketch(sketch: Sketch): Drag {
    const show = (shown: Sketch | null): void => {
      this.sketch = shown;
      this.requestDraw();
    };
    return {
      move: (to) => {
        sketch.pixels.push(to);
        show(sketch);
      },
      end: () => {
        show(null);
        this.finishSketch(sketch);
      },
      cancel: () => show(null),
    };
  }

  private finishSketch({ tool, pixels }: Sketch): void {
    const frame = this.currentFrame();
    if (!frame || !this.shown) return;
    const { cloud } = this.shown;
    if (tool === 'lasso') {
      this.lassoSearch.run(rowsInside(this.coordinatesOf(cloud), frame, pixels), (selection) => {
        if (this.shown?.cloud === cloud) this.props().onLasso?.(selection);
      });
    } else if (tool === 'brush') {
      const stroke = brushStops(pixels).map((at) => this.positionAt(at));
      const inside = stroke.filter((position) => position !== null);
      if (inside.length > 0) this.props().onBrush?.(inside);
    } else {
      const { left, top, width, height } = boxBetween(pixels[0], pixels.at(-1)!);
      if (Math.max(width, frame.strip ? 0 : height) < SMALLEST_ZOOM_BOX) return;
      const [x, y] = [left + width / 2, top + height / 2];
      const { box } = frame;
      this.zoom(Math.min(box.width / width, frame.strip ? Infinity : box.height / height), [x, y]);
      this.pan(box.left + box.width / 2 - x, box.top + box.height / 2 - y);
    }
  }
}
