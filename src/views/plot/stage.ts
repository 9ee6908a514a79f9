import { createStore } from 'zustand/vanilla';
import { useAppearance } from '../../workspace/appearance';
import type { Cloud, Scene, SceneCenter } from '../../workspace/scene';
import type { PlotHandle, PlotProps } from '../plot-props';
import { type Coloring, coloringOf, rowColor } from './coloring';
import { boxPath, type Figure, inked, type Pixel, type Size } from './figure';
import { figureToCanvas } from './figure-canvas';
import { FigureLayer } from './figure-layer';
import { figureToSvg, withPicturesEmbedded } from './figure-svg';
import { DOUBLE_TAP_MS, type Drag, type Gestures, listenForGestures } from './gestures';
import { Glide } from './glide';
import { showCard } from './hover-card';
import { type Look, readLook } from './look';
import { memo } from './memo';
import { type Lens, overlayFigure, ringFigure } from './overlays';
import { Slicer, type Work } from './slices';

type Camera = NonNullable<PlotProps['camera']>;

/** Everything that one frame is drawn from. */
export interface Moment {
  scene: Scene;
  cloud: Cloud;
  coloring: Coloring;
  centers: SceneCenter[];
  size: Size;
  look: Look;
}

export interface Backdrop {
  lens: Lens;
  under: Figure;
  /** Above the points, and below the scene's overlays. */
  over: Figure;
}

/** Pixels from a point within which the pointer is on it. */
const REACH = { mouse: 9, touch: 20 };

// A camera outlives its plots, and the cloud may change while none of them is showing.
const framedKeys = new WeakMap<Camera, string>();

/** What the 2D and 3D plots share: following the scene, overlays, hover, picking and export. */
export abstract class Stage implements PlotHandle, Gestures {
  protected readonly camera: Camera;
  protected readonly glide = new Glide();
  protected readonly closing = new AbortController();
  /** What is on screen. */
  protected shown: (Moment & Backdrop) | null = null;

  private look = readLook();
  private size: Size = { width: 0, height: 0 };
  private frameRequest = 0;
  private hovered: number | null = null;
  private pendingPick: ReturnType<typeof setTimeout> | undefined;
  private readonly hoverSearch = new Slicer();
  private readonly pickSearch = new Slicer();
  private readonly coloringOf = memo(coloringOf);
  private readonly card = document.createElement('div');
  private readonly figureLayers: FigureLayer[];

  constructor(
    protected readonly root: HTMLElement,
    protected readonly props: () => PlotProps,
  ) {
    this.camera = props().camera ?? createStore(() => ({ viewport: null, eye: null }));
    this.figureLayers = ['under', 'over', 'overlays'].map(
      (name) => new FigureLayer(this.addLayer(document.createElement('div'), name)),
    );
  }

  abstract startDrag(at: Pixel, shifted: boolean): Drag;
  abstract zoom(factor: number, about?: Pixel): void;
  abstract pan(dx: number, dy: number): void;
  abstract nudge(x: number, y: number): void;
  abstract resetView(): void;
  protected abstract isAtHome(): boolean;
  /** Brings the points up to date, and says what goes around them. */
  protected abstract drawPoints(moment: Moment): Backdrop;
  protected abstract clearPoints(): void;
  /** The points, with whatever else the view's library draws, for a file. */
  protected abstract exportPoints(scale: number): Promise<Figure>;
  protected abstract findRow(moment: Moment, at: Pixel, reach: number): Work<number | null>;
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
      useAppearance.subscribe(() => {
        this.look = readLook();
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

  protected requestDraw(): void {
    if (this.closing.signal.aborted) return;
    this.frameRequest ||= requestAnimationFrame(() => this.draw());
  }

  protected draw(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    const { size, look } = this;
    if (size.width === 0 || size.height === 0) return;
    const scene = this.props().scene.getState();
    const { cloud } = scene;
    if (!cloud || cloud.axes.length === 0) {
      this.shown = null;
      this.clearPoints();
      for (const layer of this.figureLayers) layer.show([], size, look.font);
      return;
    }
    const now = performance.now();
    const coloring = this.coloringOf(scene.paint, cloud.rows, look.theme);
    const moment = { scene, cloud, coloring, centers: this.glide.at(now), size, look };
    this.shown = { ...moment, ...this.drawPoints(moment) };
    const { under, over, lens } = this.shown;
    const overlays = [...this.overlays(), ...ringFigure(this.hovered, 1.3, lens, look)];
    [under, over, overlays].forEach((figure, i) =>
      this.figureLayers[i].show(figure, size, look.font),
    );
    if (this.glide.isMoving(now)) this.requestDraw();
  }

  /** Adds an element to the plot for as long as the stage is open. */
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

  private follow({ cloud, paint, centers, glideMs }: Scene, previous?: Scene): void {
    const sameView = cloud?.key === previous?.cloud?.key;
    if (cloud && !sameView) {
      const framed = framedKeys.get(this.camera) ?? cloud.key;
      framedKeys.set(this.camera, cloud.key);
      if (framed !== cloud.key) this.camera.setState({ viewport: null, eye: null });
    }
    if (cloud !== previous?.cloud) {
      this.pickSearch.cancel();
      this.hover(null);
    } else if (paint !== previous?.paint && this.hovered !== null) {
      void this.describe(this.hovered);
    }
    const still = !sameView || useAppearance.getState().reducedMotion;
    this.glide.aim(centers, still ? 0 : glideMs, performance.now());
    this.requestDraw();
  }

  private point(row: number | null): void {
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
    const { paint } = this.props().scene.getState();
    const color = rowColor(this.coloringOf(paint, cloud.rows, this.look.theme), row);
    showCard(this.card, card, color, lens.placeRow(row), this.size);
  }

  private overlays(): Figure {
    if (!this.shown) return [];
    const { scene, cloud, centers, lens, look } = this.shown;
    const items = overlayFigure(scene, cloud, centers, lens, look);
    return [{ type: 'clip', box: lens.box, items }];
  }

  private async wholeFigure(scale: number): Promise<Figure> {
    this.draw();
    const points = this.shown ? await this.exportPoints(scale) : [];
    return [
      inked(boxPath({ left: 0, top: 0, ...this.size }), { fill: this.look.surface }),
      ...(this.shown?.under ?? []),
      ...points,
      ...(this.shown?.over ?? []),
      ...this.overlays(),
    ];
  }
}
