import type { Data } from 'plotly.js';
import type { Cloud, Position, Viewport } from '../../workspace/scene';
import type { DragTool } from '../plot-props';
import { type Coloring, pointRadius } from '../plot/coloring';
import { type Backdrop, PlotController, REACH } from '../plot/controller';
import type { PlotState } from '../plot/plot-state';
import { type Figure, type Pixel, pixelsApart, type Size } from '../plot/figure';
import type { Drag } from '../plot/gestures';
import type { Look } from '../plot/look';
import { memo } from '../plot/memo';
import { centerRadius } from '../plot/overlays';
import { Slicer, type Work } from '../plot/slices';
import { svgToCanvas } from '../plot/svg-to-canvas';
import { graphToSvg } from '../plotly/library';
import { brushStops, strokeFigure } from './brush';
import { cellsFigure } from './cells';
import { nearestRow, rowsInside } from './find-rows';
import { flatLens } from './flat-lens';
import {
  type Frame,
  frameOf,
  holdsCloud,
  homeViewport,
  keptInside,
  toPixel,
  toPosition,
  viewportOf,
  zoomed,
} from './frame';
import { Graph } from './graph';
import { type Histogram, histogramOf, histogramTraces } from './histogram';
import { layoutOf } from './layout';
import { type Coordinates, coordinatesOf, type Points } from './points';
import { RasterLayer } from './raster-layer';
import { MOST_PLOTLY_POINTS, outlineTrace, pointTraces } from './traces';

/** Pixels outside a centre's badge within which a press still takes hold of it. */
const GRAB_SLACK = 6;

const NUDGE = 48;

const plotlyDraws = (rows: number): boolean => rows <= MOST_PLOTLY_POINTS;

function tracesOf(
  cloud: Cloud,
  points: Points | null,
  histogram: Histogram | null,
  size: Size,
  look: Look,
): Data[] {
  return [
    outlineTrace(cloud.outlines, look),
    ...(points ? pointTraces(points, pointRadius(cloud.rows, size)) : []),
    ...(histogram ? histogramTraces(histogram) : []),
  ];
}

/**
 * Plotly has the axes, the points of a small cloud, and pan, zoom and lasso. This keeps the raster
 * and the overlays in step with it, and adds the pinch, the keys, the brush and dragging centres.
 */
export class Controller2D extends PlotController {
  private home: { cloud: Cloud; viewport: Viewport } | null = null;
  /** Ahead of the screen when several gestures arrive between frames. */
  private frame: Frame | null = null;
  private stroke: Pixel[] | null = null;
  /** Counts the lassos, whose outlines stay until Plotly next draws. */
  private lassos = 0;
  private readonly lassoSearch = new Slicer();
  private readonly raster = new RasterLayer(
    this.addLayer(document.createElement('canvas'), 'raster'),
    () => this.requestDraw(),
  );
  private readonly graph = new Graph(this.addLayer(document.createElement('div'), 'plotly'), {
    onMove: (viewport) => this.camera.setState({ viewport }),
    onHover: (row) => this.root.dataset.over !== 'center' && this.point(row),
    onLasso: (outline) => this.select(outline),
    onDrawn: () => this.requestDraw(),
  });
  private readonly coordinatesOf = memo(coordinatesOf);
  private readonly histogramOf = memo(histogramOf);
  private readonly tracesOf = memo(tracesOf);
  private readonly lensOf = memo(flatLens);
  private readonly pointsOf = memo(
    (at: Coordinates, coloring: Coloring, selection: Uint8Array | null, look: Look): Points => ({
      ...at,
      coloring,
      selection: selection?.length === at.xs.length ? selection : null,
      look,
    }),
  );
  private readonly drawGraph = memo(
    (
      traces: Data[],
      { axes }: Cloud,
      histogram: Histogram | null,
      viewport: Viewport,
      size: Size,
      tool: DragTool,
      look: Look,
      _lassos: number,
    ) => this.graph.draw(traces, layoutOf({ axes, histogram, viewport, size, tool, look })),
  );

  override open(): void {
    super.open();
    // Plotly is not redrawn during a press, so it catches up afterwards.
    for (const type of ['mouseup', 'touchend']) {
      document.addEventListener(type, () => this.requestDraw(), { signal: this.closing.signal });
    }
  }

  override close(): void {
    super.close();
    this.lassoSearch.cancel();
    this.raster.clear();
    this.graph.close();
  }

  override hover(at: Pixel | null): void {
    const overCenter = at !== null && this.centerAt(at, 0) !== null;
    this.root.dataset.over = overCenter ? 'center' : '';
    if (!at || !this.shown || overCenter || this.props().tool === 'brush') return super.hover(null);
    const { cloud, lens } = this.shown;
    if (!plotlyDraws(cloud.rows)) return super.hover(at);
    // A card can also come from a tap, of which Plotly knows nothing.
    const away = this.hovered === null ? 0 : pixelsApart(at, lens.placeRow(this.hovered));
    if (away > lens.pointRadius + REACH.mouse) this.point(null);
  }

  override tap(at: Pixel, repeated: boolean, touch: boolean): void {
    const { tool, onBrush } = this.props();
    if (tool !== 'brush') return super.tap(at, repeated, touch);
    const position = this.positionAt(at);
    if (position) onBrush?.([position]);
  }

  dragFrom(at: Pixel, shifted: boolean): Drag | null {
    // Plotly cannot be redrawn once its drag has begun, so a change of view that is due goes first.
    this.draw();
    if (shifted) return null;
    if (this.props().tool === 'brush') return this.dragBrush([at]);
    const center = this.centerAt(at, GRAB_SLACK);
    return center === null ? null : this.dragCenter(center);
  }

  startPinch(): void {
    this.graph.abandonGesture();
  }

  zoom(factor: number, about?: Pixel): void {
    this.moveView((frame) => zoomed(frame, factor, about));
  }

  pan(dx: number, dy: number): void {
    this.moveView((frame) =>
      viewportOf(frame, { ...frame.box, left: frame.box.left - dx, top: frame.box.top - dy }),
    );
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

  protected drawPoints({ scene, cloud, coloring, centers, size, look }: PlotState): Backdrop {
    const coordinates = this.coordinatesOf(cloud);
    const points = this.pointsOf(coordinates, coloring, scene.selection, look);
    const histogram = cloud.axes.length === 1 ? this.histogramOf(cloud.axes[0], coloring) : null;
    const small = plotlyDraws(cloud.rows);
    this.graph.element.hidden = false;
    if (!this.graph.isInUse) {
      const traces = this.tracesOf(cloud, small ? points : null, histogram, size, look);
      const viewport = this.camera.getState().viewport ?? this.homeOf(cloud);
      this.drawGraph(
        traces,
        cloud,
        histogram,
        viewport,
        size,
        this.props().tool,
        look,
        this.lassos,
      );
    }
    const frame = frameOf(this.graph.area!, cloud.axes, this.frame);
    this.frame = frame;
    if (small) this.raster.clear();
    else this.raster.show({ key: cloud.key, points, frame }, size);
    if (this.raster.isCurrent) this.root.dataset.ready = 'true';

    const cells = scene.cells ? cellsFigure(centers, frame, look) : [];
    return {
      lens: this.lensOf(frame, coordinates),
      under: [{ type: 'clip', box: frame.box, items: cells }],
      over: this.stroke ? strokeFigure(this.stroke, look) : [],
    };
  }

  protected clearPoints(): void {
    this.frame = null;
    this.raster.clear();
    this.graph.element.hidden = true;
  }

  protected async exportPoints(scale: number): Promise<Figure> {
    const { size, lens } = this.shown!;
    const [svg, items] = await Promise.all([
      graphToSvg(this.graph.element),
      this.raster.finished(scale),
    ]);
    const canvas = await svgToCanvas(svg, size, scale);
    return [
      { type: 'clip', box: lens.box, items },
      { type: 'picture', box: { left: 0, top: 0, ...size }, canvas, svg },
    ];
  }

  protected *findRow({ cloud }: PlotState, at: Pixel, reach: number): Work<number | null> {
    return this.frame && (yield* nearestRow(this.coordinatesOf(cloud), this.frame, at, reach));
  }

  protected pick(row: number | null, at: Pixel): void {
    const { tool, onLasso, onPick } = this.props();
    if (tool === 'lasso') onLasso?.(null);
    else onPick?.(row, this.positionAt(at), this.centerAt(at, GRAB_SLACK) !== null);
  }

  private homeOf(cloud: Cloud): Viewport {
    const { home } = this;
    // A drawing holds still under the brush for as long as it fits.
    const drawing = this.props().tool === 'brush' && home?.cloud.key === cloud.key;
    if (home?.cloud === cloud || (drawing && holdsCloud(home.viewport, cloud)))
      return home.viewport;
    this.home = { cloud, viewport: homeViewport(cloud) };
    return this.home.viewport;
  }

  private moveView(move: (frame: Frame) => Viewport): void {
    if (!this.frame) return;
    const viewport = move(this.frame);
    this.frame = frameOf({ box: this.frame.box, ...viewport }, this.shown!.cloud.axes, null);
    this.camera.setState({ viewport });
  }

  private select(outline: Position[]): void {
    const { frame, shown } = this;
    if (!frame || !shown) return;
    this.lassos++;
    const pixels = outline.map((position) => toPixel(frame, position));
    this.lassoSearch.run(
      rowsInside(this.coordinatesOf(shown.cloud), frame, pixels),
      (selection) => {
        if (this.shown?.cloud === shown.cloud) this.props().onLasso?.(selection);
      },
    );
  }

  private positionAt(at: Pixel): Position | null {
    const { frame } = this;
    return frame && pixelsApart(at, keptInside(frame.box, at)) === 0 ? toPosition(frame, at) : null;
  }

  /** The index of the centre that a drag from here would move. */
  private centerAt(at: Pixel, slack: number): number | null {
    const { tool, onMoveCenter } = this.props();
    if (!this.shown || !onMoveCenter || tool === 'brush' || tool === 'lasso') return null;
    const { centers, lens } = this.shown;
    const distances = centers.map(({ position }) => pixelsApart(at, lens.place(position)));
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
        const { frame } = this;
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

  private dragBrush(pixels: Pixel[]): Drag {
    const show = (stroke: Pixel[] | null): void => {
      this.stroke = stroke;
      this.requestDraw();
    };
    return {
      move: (to) => {
        pixels.push(to);
        show(pixels);
      },
      end: () => {
        show(null);
        const positions = brushStops(pixels).map((at) => this.positionAt(at));
        const inside = positions.filter((position) => position !== null);
        if (inside.length > 0) this.props().onBrush?.(inside);
      },
      cancel: () => show(null),
    };
  }
}
