import { boxBetween, type Figure, type Picture, type Size } from '../plot/figure';
import { blankContext, figureToCanvas } from '../plot/figure-canvas';
import { memo } from '../plot/memo';
import { Slicer } from '../plot/slices';
import { type Frame, toPixel, viewportOf } from './frame';
import type { Points } from './points';
import { MOST_STAMPED, Raster, type RasterImage } from './raster';

interface Order {
  /** Pictures with the same key are in the same coordinates. */
  key: string;
  points: Points;
  frame: Frame;
}

type Drawn = Order & { picture: Picture };

/** Bounds the time and memory of a drawing on a large or sharp screen. */
const MOST_PIXELS = 2_400_000;

function ratioFor({ points, frame: { box } }: Order, wanted: number): number {
  const finest = points.xs.length > MOST_STAMPED ? 1 : wanted;
  return Math.min(finest, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
}

function pictureOf(image: RasterImage, canvas = document.createElement('canvas')): Picture {
  const { pixels, width, height, box } = image;
  blankContext(canvas, width, height).putImageData(new ImageData(pixels, width, height), 0, 0);
  return { type: 'picture', canvas, box };
}

/** Where an earlier picture belongs after a pan or a zoom. */
function movedTo(now: Frame, { picture, frame }: Drawn): Picture {
  if (frame === now) return picture;
  const { x, y } = viewportOf(frame, picture.box);
  return { ...picture, box: boxBetween(toPixel(now, [x[0], y[0]]), toPixel(now, [x[1], y[1]])) };
}

/** Keeps a picture of a large cloud up to date, and shows the last one until the next is ready. */
export class RasterLayer {
  private readonly raster = new Raster();
  private readonly slicer = new Slicer();
  private wanted: Order | null = null;
  private drawn: Drawn | null = null;
  private waiting: (() => void)[] = [];
  private readonly paint = memo((drawn: Drawn | null, frame: Frame, size: Size) => {
    const items = drawn ? [movedTo(frame, drawn)] : [];
    figureToCanvas(
      [{ type: 'clip', box: frame.box, items }],
      size,
      '',
      devicePixelRatio,
      this.canvas,
    );
  });

  /** `onLate` is called when a picture arrives after the frame that asked for it. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onLate: () => void,
  ) {}

  get isCurrent(): boolean {
    return this.drawn?.points === this.wanted?.points && this.drawn?.frame === this.wanted?.frame;
  }

  show(order: Order, size: Size): void {
    // Work under way runs to its end, or a long pan would never get a fresh picture.
    if (order.key !== this.wanted?.key) this.slicer.cancel();
    this.wanted = order;
    if (!this.isCurrent && !this.slicer.busy) this.start(order);
    this.canvas.hidden = false;
    this.paint(this.drawn?.key === order.key ? this.drawn : null, order.frame, size);
  }

  /** The latest order, complete, at `scale` pixels per CSS pixel where that would show more. */
  async finished(scale: number): Promise<Figure> {
    const order = this.wanted;
    if (!order) return [];
    const ratio = ratioFor(order, scale);
    if (ratio > ratioFor(order, devicePixelRatio)) {
      const work = new Raster().draw(order.points, order.frame, ratio);
      return [pictureOf(await new Promise((resolve) => new Slicer().run(work, resolve)))];
    }
    if (!this.isCurrent) this.start(order);
    if (this.slicer.busy) await new Promise<void>((resolve) => this.waiting.push(resolve));
    return this.drawn ? [this.drawn.picture] : [];
  }

  clear(): void {
    this.canvas.hidden = true;
    this.slicer.cancel();
    this.wanted = null;
    this.drawn = null;
    this.release();
  }

  private start(order: Order): void {
    let late = false;
    const work = this.raster.draw(order.points, order.frame, ratioFor(order, devicePixelRatio));
    this.slicer.run(work, (image) => {
      this.drawn = { ...order, picture: pictureOf(image, this.drawn?.picture.canvas) };
      this.release();
      if (late) this.onLate();
    });
    late = true;
  }

  private release(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
