import { Mark, NOISE, UNASSIGNED } from '../../methods/run';
import { type Rgb, rgbOf } from '../palette';
import { type Coloring, DIMMED, pointRadius } from '../plot/coloring';
import type { Box } from '../plot/figure';
import { sameItems } from '../plot/memo';
import { inBlocks, type Work } from '../plot/slices';
import { pixelsPerUnit } from './find-rows';
import type { Frame } from './frame';
import type { Points } from './points';
import { type Form, SMALLEST_FORM, type Stamp, stampsOf } from './stamps';

// Each pixel takes the mean colour of the rows on it, so drawing order hides no cluster. Its
// opacity grows with the logarithm of their number, from a floor at which a single row shows.

export interface RasterImage {
  width: number;
  height: number;
  /** RGBA, reused by the next drawing. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** Where it goes on the plot. */
  box: Box;
}

/** With more rows than this on screen, each is one pixel. */
export const MOST_STAMPED = 150_000;
const LARGEST_RADIUS = 4;
/** CSS pixels around the image, so that stamps need no bounds checks. */
const BORDER = 8;
const HALO = 0.55;
const OFF_SCREEN = -1;
/** With more rows than this on a pixel, correcting its float32 sums again and again would drift. */
const MOST_CORRECTED = 4096;

/** Every row is drawn as a disc, so a change of label is only a change of colour. */
const isPlain = ({ coloring: { marks, labels }, selection }: Points): boolean =>
  marks === null && selection === null && !labels.includes(NOISE);

function press(
  sums: Float32Array,
  cell: number,
  stamp: Stamp,
  r: number,
  g: number,
  b: number,
  rows = 1,
): void {
  const { offsets, coverage } = stamp;
  for (let i = 0; i < offsets.length; i++) {
    const at = 4 * (cell + offsets[i]);
    const weight = coverage[i];
    sums[at] += r * weight;
    sums[at + 1] += g * weight;
    sums[at + 2] += b * weight;
    sums[at + 3] += rows * weight;
  }
}

/** Draws any number of points, keeping their pixel positions for as long as the frame stays. */
export class Raster {
  private image: RasterImage = {
    width: 0,
    height: 0,
    pixels: new Uint8ClampedArray(),
    box: { left: 0, top: 0, width: 0, height: 0 },
  };
  /** Per pixel: red, green and blue times weight, then weight. */
  private sums = new Float32Array();
  /** Per row: its pixel. */
  private cells = new Int32Array();
  private onScreen = 0;
  private locatedFor: unknown[] = [];
  private peak = 0;
  /** What `sums` holds, if the next drawing may correct it. */
  private summed: Coloring | null = null;

  /** `ratio` is image pixels per CSS pixel. */
  *draw(points: Points, frame: Frame, ratio: number): Work<RasterImage> {
    const border = Math.ceil(BORDER * ratio);
    const place = [points.xs, points.ys, frame, ratio];
    const plain = isPlain(points);
    let before = plain ? this.summed : null;
    this.summed = null;
    if (!sameItems(place, this.locatedFor)) {
      before = null;
      this.locatedFor = [];
      yield* this.locate(points, frame, ratio, border);
      this.locatedFor = place;
    }
    const dense = this.onScreen > MOST_STAMPED;
    const size = Math.min(LARGEST_RADIUS, pointRadius(this.onScreen, frame.box));
    const radius = dense ? 0.5 : size * ratio;
    const stamps = stampsOf(radius, border - 1, this.image.width);
    const floor = dense ? 0.4 : Math.min(0.8, 0.25 + 0.2 * size);

    this.image.pixels.fill(0);
    for (const chosen of points.selection ? [0, 1] : [1]) {
      if (!before) this.sums.fill(0);
      yield* inBlocks(this.cells.length, (from, to) =>
        before
          ? this.recolor(before, points.coloring, stamps.disc, from, to)
          : this.accumulate(points, stamps, radius < SMALLEST_FORM, chosen, from, to),
      );
      if (!chosen) yield* this.shade(floor, DIMMED, dense);
      else yield* this.shade(points.selection ? (1 + floor) / 2 : floor, 1, dense);
    }
    if (plain && this.peak <= MOST_CORRECTED) this.summed = points.coloring;
    return this.image;
  }

  private *locate({ xs, ys }: Points, frame: Frame, ratio: number, border: number): Work<void> {
    const { box } = frame;
    const width = Math.ceil(box.width * ratio) + 2 * border;
    const height = Math.ceil(box.height * ratio) + 2 * border;
    const resized = this.sums.length !== 4 * width * height;
    if (resized) this.sums = new Float32Array(4 * width * height);
    this.image = {
      width,
      height,
      pixels: resized ? new Uint8ClampedArray(4 * width * height) : this.image.pixels,
      box: {
        left: box.left - border / ratio,
        top: box.top - border / ratio,
        width: width / ratio,
        height: height / ratio,
      },
    };
    if (this.cells.length !== xs.length) this.cells = new Int32Array(xs.length);

    const { cells } = this;
    const [perX, perY] = pixelsPerUnit(frame).map((per) => per * ratio);
    const [left, top] = [frame.x[0], frame.y[1]];
    const [right, bottom] = [box.width * ratio, box.height * ratio];
    const corner = border * width + border;
    this.onScreen = 0;
    yield* inBlocks(xs.length, (from, to) => {
      let onScreen = 0;
      for (let row = from; row < to; row++) {
        const x = (xs[row] - left) * perX;
        const y = (ys[row] - top) * perY;
        const inside = x >= 0 && x <= right && y >= 0 && y <= bottom;
        cells[row] = inside ? corner + (y | 0) * width + (x | 0) : OFF_SCREEN;
        if (inside) onScreen++;
      }
      this.onScreen += onScreen;
    });
  }

  private accumulate(
    { coloring, selection, look }: Points,
    { disc, cross, hollow, ring }: Record<Form, Stamp>,
    tiny: boolean,
    chosen: number,
    from: number,
    to: number,
  ): void {
    const { sums, cells } = this;
    const { labels, marks, rgba } = coloring;
    const ink: Rgb = rgbOf(look.text);
    const paper: Rgb = rgbOf(look.surface);
    for (let row = from; row < to; row++) {
      const cell = cells[row];
      if (cell === OFF_SCREEN || (selection !== null && selection[row] !== chosen)) continue;
      const label = labels[row];
      const color = 4 * (label - UNASSIGNED);
      const r = rgba[color];
      const g = rgba[color + 1];
      const b = rgba[color + 2];
      const mark = marks === null ? Mark.plain : marks[row];
      if (mark === Mark.border && tiny) {
        press(sums, cell, disc, (r + paper[0]) / 2, (g + paper[1]) / 2, (b + paper[2]) / 2);
      } else {
        press(sums, cell, label === NOISE ? cross : mark === Mark.border ? hollow : disc, r, g, b);
      }
      if (mark === Mark.active) press(sums, cell, ring, ink[0], ink[1], ink[2]);
    }
  }

  /** Most steps change few rows, and the others cost only a comparison. */
  private recolor(before: Coloring, after: Coloring, disc: Stamp, from: number, to: number): void {
    const { sums, cells } = this;
    const { labels: oldLabels, rgba: oldRgba } = before;
    const { labels, rgba } = after;
    const [oldWords, words] = [new Int32Array(oldRgba.buffer), new Int32Array(rgba.buffer)];
    for (let row = from; row < to; row++) {
      const was = oldLabels[row] - UNASSIGNED;
      const is = labels[row] - UNASSIGNED;
      if (oldWords[was] === words[is] || cells[row] === OFF_SCREEN) continue;
      const r = rgba[4 * is] - oldRgba[4 * was];
      const g = rgba[4 * is + 1] - oldRgba[4 * was + 1];
      const b = rgba[4 * is + 2] - oldRgba[4 * was + 2];
      press(sums, cells[row], disc, r, g, b, 0);
    }
  }

  private *shade(floor: number, opacity: number, haloLoners: boolean): Work<void> {
    const { sums } = this;
    const { width, height, pixels } = this.image;
    let peak = 4;
    for (let at = 3; at < sums.length; at += 4) if (sums[at] > peak) peak = sums[at];
    this.peak = peak;
    const perLog = (1 - floor) / Math.log(peak);
    const sides = [-4, 4, -4 * width, 4 * width];
    const neighbours = [...sides, sides[2] - 4, sides[2] + 4, sides[3] - 4, sides[3] + 4];

    const cover = (at: number, source: number, alpha: number): void => {
      const under = (pixels[at + 3] / 255) * (1 - alpha);
      const kept = under / (alpha + under);
      const added = (1 - kept) / sums[source + 3];
      pixels[at] = sums[source] * added + pixels[at] * kept;
      pixels[at + 1] = sums[source + 1] * added + pixels[at + 1] * kept;
      pixels[at + 2] = sums[source + 2] * added + pixels[at + 2] * kept;
      pixels[at + 3] = 255 * (alpha + under);
    };
    const isAlone = (at: number): boolean => {
      for (let i = 0; i < 8; i++) if (sums[at + neighbours[i] + 3] > 0) return false;
      return true;
    };

    yield* inBlocks(width * height, (from, to) => {
      for (let at = 4 * from; at < 4 * to; at += 4) {
        const weight = sums[at + 3];
        if (weight === 0) continue;
        const alpha = opacity * (weight <= 1 ? floor * weight : floor + perLog * Math.log(weight));
        cover(at, at, alpha);
        // One faint pixel by itself would pass for dust on the screen.
        if (haloLoners && isAlone(at)) for (const side of sides) cover(at + side, at, HALO * alpha);
      }
    });
  }
}
