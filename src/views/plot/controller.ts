import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Scene, SceneShape } from '../../workspace/scene';
import type { Camera, PlotHandle, PlotProps } from '../plot-props';
import { coloringOf, pointPaintOf, rowColor } from './coloring';
import { packEllipses } from './ellipses';
import { bulkOf, farRowArrows } from './far-rows';
import { boxPath, type Figure, inked, type Pixel, type Size } from './figure';
import { figureToCanvas } from './figure-canvas';
import { FigureLayer } from './figure-layer';
import { figureToSvg, withPicturesEmbedded } from './figure-svg';
import { DOUBLE_TAP_MS, type Drag, type Gestures, listenForGestures } from './gestures';
import { Glide } from './glide';
import { showCard } from './hover-card';
import { linksFigure } from './links';
import type { Look } from './look';
import { memo } from './memo';
import { type Lens, note, overlayFigure, ringFigure } from './overlays';
import type { PlotState } from './plot-state';
import { Slicer, type Work } from './slices';

/** How many far rows lie outside the frame, or that the user has had them framed. */
export type FarRowsSign = number | 'framed' | null;

export interface ControllerProps extends PlotProps {
  look: Look;
  onSign: (sign: FarRowsSign) => void;
}

export interface Backdrop {
  lens: Lens;
  under: Figure;
  /** Above the points, and below the scene's overlays. */
  over: Figure;
}

/** Pixels from a point within which the pointer is on it. */
export const REACH = { mouse: 9, touch: 20 };

// A camera outlives its plots, and the cloud may change while none of them is showing.
const framedKeys = new WeakMap<StoreApi<Camera>, string>();

/** What the 2D and 3D plots share: following the scene, overlays, hover, picking and export. */
export abstract class PlotController implements PlotHandle, Gestures {
  protected readonly camera: StoreApi<Camera>;
  protected readonly glide = new Glide();
  protected readonly closing = new AbortController();
  /** What is on screen. */
  protected shown: (PlotState & Backdrop) | null = null;
  protected hovered: number | null = null;

  private size: Size = { width: 0, height: 0 };
  private frameRequest = 0;
  private pendingPick: ReturnType<typeof setTimeout> | undefined;
  private readonly hoverSearch = new Slicer();
  private readonly pickSearch = new Slicer();
  private readonly coloringOf = memo(coloringOf);
  private readonly bulkOf = memo(bulkOf);
  private readonly farRowArrows = memo(farRowArrows);
  private readonly ellipseGlide = new Glide();
  private readonly packEllipses = memo(packEllipses);
  private readonly linksOf = memo((shapes: SceneShape[], lens: Lens, look: Look): Figure => [
    { type: 'clip', box: lens.box, items: linksFigure(shapes, lens, look) },
  ]);
  private outside: ReturnType<typeof farRowArrows> = { count: 0, arrows: [] };
  private readonly card = document.createElement('div');
  private readonly figureLayers: FigureLayer[];

  constructor(
    protected readonly root: HTMLElement,
    protected readonly props: () => ControllerProps,
  ) {
    this.camera = props().camera ?? createStore<Camera>(() => ({ viewport: null, eye: null }));
    this.figureLayers = ['under', 'links', 'over', 'overlays'].map(
      (name) => new FigureLayer(this.addLayer(document.createElement('div'), name)),
    );
  }

  abstract dragFrom(at: Pixel, shifted: boolean): Drag | null;
  abstract zoom(factor: number, about?: Pixel): void;
  abstract pan(dx: number, dy: number): void;
  abstract nudge(x: number, y: number): void;
  abstract resetView(): void;
  protected abstract isAtHome(): boolean;
  /** Brings the points up to date, and says what goes around them. */
  protected abstract drawPoints(state: PlotState): Backdrop;
  protected abstract clearPoints(): void;
  /** The points, with whatever else the view's library draws, for a file. */
  protected abstract exportPoints(scale: number): Promise<Figure>;
  protected abstract findRow(state: PlotState, at: Pixel, reach: number): Work<number | null>;
  protected abstract pick(row: number | null, at: Pixel): void;

  open(): void {
    const { scene } = this.props();
    const { signal } = this.closing;
    this.card.className = 'plot-card';
    this.card.hidden = true;
    this.attach(this.card);
    listenForGestures(this.root, this, signal);

    const resizes = new ResizeObserver(() => {
      this.size = { width: this.root.clientWidth, height: this.root.clientHeight };
      this.hover(null);
      this.draw();
    });
    resizes.observe(this.root);
    const stops = [
      scene.subscribe((next, previous) => this.follow(next, previous)),
      this.camera.subscribe(() => {
        this.hover(null);
        this.requestDraw();
      }),
    ];
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      for (const stop of stops) stop();
    });
    this.follow(scene.getState());
  }

  close(): void {
    this.closing.abort();
    cancelAnimationFrame(this.frameRequest);
    clearTimeout(this.pendingPick);
    this.hoverSearch.cancel();
    this.pickSearch.cancel();
    delete this.root.dataset.ready;
  }

  hover(at: Pixel | null): void {
    this.hoverSearch.cancel();
    if (at && this.shown)
      this.hoverSearch.run(this.findRow(this.shown, at, REACH.mouse), (row) => this.point(row));
    else this.point(null);
  }

  tap(at: Pixel, repeated: boolean, touch: boolean): void {
    if (repeated) {
      clearTimeout(this.pendingPick);
      return this.resetView();
    }
    const pick = (): void => {
      if (!this.shown) return;
      this.pickSearch.run(
        this.findRow(this.shown, at, touch ? REACH.touch : REACH.mouse),
        (row) => {
          this.point(row);
          this.pick(row, at);
        },
      );
    };
    // A double click that resets the view must not also place a centre.
    if (this.isAtHome()) pick();
    else this.pendingPick = setTimeout(pick, DOUBLE_TAP_MS);
  }

  async toCanvas(scale: number): Promise<HTMLCanvasElement> {
    return figureToCanvas(await this.wholeFigure(scale), this.size, this.look.font, scale);
  }

  async toSvg(): Promise<string> {
    const figure = await withPicturesEmbedded(await this.wholeFigure(2));
    return figureToSvg(figure, this.size, this.look.font);
  }

  frameFarRows(farRows: boolean): void {
    this.camera.setState({ farRows, viewport: null, eye: null });
  }

  requestDraw(): void {
    if (this.closing.signal.aborted) return;
    this.frameRequest ||= requestAnimationFrame(() => this.draw());
  }

  private get look(): Look {
    return this.props().look;
  }

  protected draw(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    const { size, look } = this;
    if (size.width === 0 || size.height === 0) return;
    const scene = this.props().scene.getState();
    if (!scene.cloud || scene.cloud.axes.length === 0) {
      this.props().onSign(null);
      this.shown = null;
      this.clearPoints();
      for (const layer of this.figureLayers) layer.show([], size, look.font);
      return;
    }
    const { cloud: bulk, farRows } = this.bulkOf(scene.cloud);
    // Dabs of the brush are meant to be seen, wherever they are.
    const whole = this.camera.getState().farRows || this.props().tool === 'brush';
    const cloud = whole ? scene.cloud : bulk;
    const now = performance.now();
    const coloring = this.coloringOf(pointPaintOf(scene), cloud.rows, look.theme);
    const [centers, ellipses] = [this.glide.at(now), this.ellipseGlide.at(now)];
    const state = { scene, cloud, coloring, centers, ellipses, size, look };
    this.shown = { ...state, ...this.drawPoints(state) };
    const { under, over, lens } = this.shown;
    this.outside = this.farRowArrows(farRows, lens, coloring, look);
    const framed = this.camera.getState().farRows && farRows.length > 0;
    this.props().onSign(framed ? 'framed' : whole ? null : this.outside.count || null);

    const overlays = [...this.overlays(this.shown), ...ringFigure(this.hovered, 1.3, lens, look)];
    [under, this.linksOf(scene.shapes, lens, look), over, overlays].forEach((figure, i) =>
      this.figureLayers[i].show(figure, size, look.font),
    );
    if (this.glide.isMoving(now) || this.ellipseGlide.isMoving(now)) this.requestDraw();
  }

  /** Adds an element to the plot for as long as the controller is open. */
  protected attach(element: HTMLElement): void {
    this.root.append(element);
    this.closing.signal.addEventListener('abort', () => element.remove());
  }

  protected addLayer<Layer extends HTMLElement>(layer: Layer, name: string): Layer {
    layer.className = 'plot-layer';
    layer.dataset.layer = name;
    layer.ariaHidden = 'true';
    this.attach(layer);
    return layer;
  }

  private follow({ cloud, paint, centers, shapes, glideMs }: Scene, previous?: Scene): void {
    const sameView = cloud?.key === previous?.cloud?.key;
    if (cloud && !sameView) {
      const framed = framedKeys.get(this.camera) ?? cloud.key;
      framedKeys.set(this.camera, cloud.key);
      if (framed !== cloud.key) this.frameFarRows(false);
    }
    if (cloud !== previous?.cloud) {
      this.pickSearch.cancel();
      this.hover(null);
    } else if (paint !== previous?.paint && this.hovered !== null) {
      void this.describe(this.hovered);
    }
    const duration = !sameView || this.look.reducedMotion ? 0 : glideMs;
    this.glide.aim(centers, duration, performance.now());
    this.ellipseGlide.aim(this.packEllipses(shapes), duration, performance.now());
    this.requestDraw();
  }

  protected point(row: number | null): void {
    if (row === this.hovered) return;
    this.hovered = row;
    this.requestDraw();
    if (row === null) this.card.hidden = true;
    else void this.describe(row);
  }

  private async describe(row: number): Promise<void> {
    // The table can be replaced while it is being asked, and then there is no card to show.
    const card = await this.props()
      .describeRow?.(row)
      .catch(() => null);
    if (row !== this.hovered || !this.shown) return;
    this.card.hidden = true;
    if (!card) return;
    const { cloud, lens } = this.shown;
    const paint = pointPaintOf(this.props().scene.getState());
    const color = rowColor(this.coloringOf(paint, cloud.rows, this.look.theme), row);
    showCard(this.card, card, color, lens.placeRow(row), this.size);
  }

  private overlays(shown: PlotState & Backdrop): Figure {
    const items = [...overlayFigure(shown, shown.lens), ...this.outside.arrows];
    return [{ type: 'clip', box: shown.lens.box, items }];
  }

  /** The plot with everything at rest. */
  private async wholeFigure(scale: number): Promise<Figure> {
    this.glide.finish();
    this.ellipseGlide.finish();
    this.draw();
    const { shown, look, size } = this;
    const paper = inked(boxPath({ left: 0, top: 0, ...size }), { fill: look.surface });
    if (!shown) return [paper];
    const { count } = this.outside;
    const sign = note(look.t('views.farRows', { count }), [size.width - 20, 28], look, 'end');
    const above = [
      ...this.linksOf(shown.scene.shapes, shown.lens, look),
      ...shown.over,
      ...this.overlays(shown),
      ...(count > 0 ? [sign] : []),
    ];
    return [paper, ...shown.under, ...(await this.exportPoints(scale)), ...above];
  }
}
