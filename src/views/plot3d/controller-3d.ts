import type { WebGLRenderer } from 'three';
import { clamp, type Figure, type Pixel } from '../plot/figure';
import { blankContext } from '../plot/figure-canvas';
import { type Drag, pixelOf } from '../plot/gestures';
import { memo } from '../plot/memo';
import { Slicer, type Work } from '../plot/slices';
import { type Backdrop, PlotController } from '../plot/controller';
import type { PlotState } from '../plot/plot-state';
import { homeEye, shifted, turned, viewOf, zoomed } from './orbit';
import { orbitLens, rowAt } from './orbit-lens';
import { type Placement, placementOf, PointCloud } from './point-cloud';
import { type Space, spaceOf } from './space';
import { wallsOf } from './walls';

const RADIANS_PER_PIXEL = 0.007;
const RADIANS_PER_KEY = Math.PI / 24;

export class Controller3D extends PlotController {
  readonly points = new PointCloud();
  private output: { renderer: WebGLRenderer; invalidate: () => void } | null = null;
  /** The rows' coordinates, once they are worked out. */
  private placement: Placement | null = null;
  private waiting: (() => void)[] = [];
  private readonly placing = new Slicer();
  private readonly spaceOf = memo(spaceOf);
  private readonly viewOf = memo(viewOf);
  private readonly lensOf = memo(orbitLens);
  private readonly wallsOf = memo(wallsOf);
  private readonly place = memo((space: Space, rows: number) => {
    this.placement = null;
    this.placing.run(placementOf(space, rows), (placement) => {
      this.placement = placement;
      this.requestDraw();
    });
  });

  /** From here on, frames come from the renderer's loop. Returns how to undo it. */
  connect(renderer: WebGLRenderer, invalidate: () => void): () => void {
    const output = { renderer, invalidate };
    renderer.autoClear = false;
    renderer.setClearColor(0, 0);
    this.output = output;
    this.repaint();
    return () => {
      if (this.output !== output) return;
      this.output = null;
      delete this.root.dataset.ready;
      this.release();
    };
  }

  /** The canvas has been wiped. */
  repaint(): void {
    this.points.restart();
    this.requestDraw();
  }

  /** Points and overlays change in the same frame. */
  renderFrame(): void {
    this.draw();
    if (!this.output) return;
    this.points.renderBatch(this.output.renderer);
    if (this.shown && this.placement) this.root.dataset.ready = 'true';
    if (!this.points.isComplete) this.requestDraw();
    else if (!this.placing.busy) this.release();
  }

  override open(): void {
    super.open();
    const turnWheel = (event: WheelEvent): void => {
      event.preventDefault();
      // A pinch on a trackpad arrives as small wheel steps with Ctrl held.
      const rate = event.ctrlKey ? 0.01 : 0.002;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      this.zoom(Math.exp(clamp(-pixels * rate, -0.5, 0.5)), pixelOf(event, this.root));
    };
    this.root.addEventListener('wheel', turnWheel, { signal: this.closing.signal, passive: false });
  }

  override close(): void {
    super.close();
    this.placing.cancel();
    this.points.dispose();
    this.release();
  }

  dragFrom(_at: Pixel, shift: boolean): Drag {
    return {
      move: (to, from) => {
        const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        if (shift) this.pan(dx, dy);
        else this.moveEye((eye) => turned(eye, dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL));
      },
    };
  }

  zoom(factor: number, about?: Pixel): void {
    this.moveEye((eye, { size }) =>
      zoomed(eye, factor, about ?? [size.width / 2, size.height / 2], size),
    );
  }

  pan(dx: number, dy: number): void {
    this.moveEye((eye, { size }) => shifted(eye, [dx, dy], size));
  }

  nudge(x: number, y: number): void {
    this.moveEye((eye) => turned(eye, x * RADIANS_PER_KEY, y * RADIANS_PER_KEY));
  }

  resetView(): void {
    this.camera.setState({ eye: null });
  }

  override requestDraw(): void {
    if (this.output) this.output.invalidate();
    else super.requestDraw();
  }

  protected isAtHome(): boolean {
    return this.camera.getState().eye === null;
  }

  protected drawPoints({ scene, cloud, coloring, size, look }: PlotState): Backdrop {
    const space = this.spaceOf(cloud);
    const view = this.viewOf(space, this.camera.getState().eye, size);
    const lens = this.lensOf(space, view, cloud.rows);
    this.place(space, cloud.rows);
    if (this.placement) {
      this.points.setRows(this.placement, coloring, scene.selection, look);
      this.points.setView(view, lens.pointRadius);
    }
    return { lens, ...this.wallsOf(space, view, look) };
  }

  protected clearPoints(): void {
    this.points.setView(null, 0);
  }

  protected async exportPoints(scale: number): Promise<Figure> {
    const quick = this.points.isSmall && this.placement !== null;
    if (this.output && !quick && (this.placing.busy || !this.points.isComplete)) {
      this.requestDraw();
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    if (!this.output || !this.shown) return [];
    const { renderer } = this.output;
    const redrawAt = (ratio: number): void => {
      if (ratio !== renderer.getPixelRatio()) renderer.setPixelRatio(ratio);
      this.points.restart();
      this.points.renderBatch(renderer);
    };
    const onScreen = renderer.getPixelRatio();
    if (quick) redrawAt(Math.max(scale, onScreen));
    const source = renderer.domElement;
    const canvas = document.createElement('canvas');
    blankContext(canvas, source.width, source.height).drawImage(source, 0, 0);
    if (quick && scale > onScreen) redrawAt(onScreen);
    return [{ type: 'picture', canvas, box: this.shown.lens.box }];
  }

  protected *findRow({ cloud, size }: PlotState, at: Pixel, reach: number): Work<number | null> {
    if (!this.placement || !this.shown) return null;
    const view = this.viewOf(this.spaceOf(cloud), this.camera.getState().eye, size);
    return yield* rowAt(this.placement.world, view, at, this.shown.lens.pointRadius, reach);
  }

  protected pick(row: number | null): void {
    this.props().onPick?.(row, null);
  }

  private moveEye(move: (eye: number[], state: PlotState) => number[]): void {
    if (!this.shown) return;
    const eye = this.camera.getState().eye ?? homeEye(this.spaceOf(this.shown.cloud));
    this.camera.setState({ eye: move(eye, this.shown) });
  }

  private release(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
