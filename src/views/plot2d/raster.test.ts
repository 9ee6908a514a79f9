import { expect, test } from 'vitest';
import { NOISE, UNASSIGNED } from '../../methods/run';
import { Random } from '../../core/random';
import { rgbOf, scaleColor, slotColor, unassignedColor } from '../palette';
import { coloringOf } from '../plot/coloring';
import { LOOK, resultOf, SQUARE } from '../plot/testing/plots';
import { MOST_STAMPED, Raster } from './raster';

const pile = (count, x, label) => Array.from({ length: count }, () => ({ x, label }));
const colorOf = (slot) => rgbOf(slotColor(slot, 'light'));

/** Draws rows along y = 49.5, and returns a reader of the RGBA at any x. */
function draw(rows, { selection = null, paint, raster = new Raster(), frame = SQUARE } = {}) {
  const labels = Int32Array.from(rows, ({ label }) => label);
  const points = {
    xs: Float64Array.from(rows, ({ x }) => x + 0.5),
    ys: new Float64Array(rows.length).fill(49.5),
    coloring: coloringOf(paint ?? { type: 'groups', labels, slots: [0, 1] }, rows.length, 'light'),
    selection,
    look: LOOK,
  };
  const { pixels, width, box } = resultOf(raster.draw(points, frame, 1));
  return (x) => {
    const at = 4 * ((50 - box.top) * width + x - box.left);
    return [...pixels.subarray(at, at + 4)];
  };
}

test('a pixel takes the mean colour of its rows, whatever their order', () => {
  const rows = [...pile(30, 20, 0), ...pile(10, 20, 1)];
  for (const order of [rows, rows.toReversed()]) {
    const pixel = draw(order)(20);
    colorOf(0).forEach((first, i) => {
      expect(Math.abs(pixel[i] - (0.75 * first + 0.25 * colorOf(1)[i]))).toBeLessThanOrEqual(0.5);
    });
  }
});

test('more rows make a stronger pixel, and one row still shows beside a huge pile', () => {
  const at = draw([1, 30, 1000, MOST_STAMPED].flatMap((count, i) => pile(count, 10 + 20 * i, 0)));
  const [lone, some, many, most] = [10, 30, 50, 70].map((x) => at(x)[3]);
  expect(lone).toBeGreaterThan(255 / 3);
  expect(at(11)[3]).toBeGreaterThan(0);
  expect(lone).toBeLessThan(some);
  expect(some).toBeLessThan(many);
  expect(many).toBeLessThan(most);
  expect(at(20)[3]).toBe(0);
});

test('one selected row shows through a pile of dimmed ones', () => {
  const rows = [...pile(1, 20, 1), ...pile(999, 20, 0), ...pile(1000, 60, 0)];
  const at = draw(rows, { selection: Uint8Array.from(rows, ({ label }) => label) });
  colorOf(1).forEach((channel, i) => expect(Math.abs(at(20)[i] - channel)).toBeLessThan(15));
  expect(at(60)[3]).toBeLessThan(50);
});

test('a scale colours rows by value, and missing values grey', () => {
  const paint = { type: 'scale', values: Float64Array.of(2, 6, NaN), low: 2, high: 6 };
  const at = draw(
    [10, 30, 50].flatMap((x) => pile(1, x, 0)),
    { paint },
  );
  expect([10, 30, 50].map((x) => at(x).slice(0, 3))).toEqual(
    [scaleColor(0, 'light'), scaleColor(1, 'light'), unassignedColor('light')].map(rgbOf),
  );
});

test('a new drawing leaves nothing of the last, and rows off screen do not wrap round', () => {
  const raster = new Raster();
  const rows = [...pile(1, 20, 0), ...pile(1, 80, 0)];
  draw(rows, { raster });
  const at = draw(rows, { raster, frame: { ...SQUARE, x: [50, 150] } });
  const inked = Array.from({ length: 100 }, (_, x) => x).filter((x) => at(x)[3] > 0);
  expect(inked[0] + inked.at(-1)).toBe(2 * 30);
});

test('a picture that is corrected step by step equals one drawn afresh', () => {
  const random = new Random(3);
  const xs = Float64Array.from({ length: 3000 }, () => 50 + 30 * random.normal());
  const ys = xs.map(() => 50 + 30 * random.normal());
  const raster = new Raster();
  let labels = new Int32Array(xs.length).fill(UNASSIGNED);
  for (let step = 0; step < 30; step++) {
    const changed = () => (step % 10 === 4 ? NOISE : random.below(3));
    labels = labels.map((label) => (label === NOISE || random.below(4) === 0 ? changed() : label));
    const paint = { type: 'groups', labels, slots: step % 7 === 6 ? [2, 0, 1] : [0, 1, 2] };
    const selection = step % 10 === 8 ? Uint8Array.from(xs, (x) => Number(x > 50)) : null;
    const points = {
      xs,
      ys,
      coloring: coloringOf(paint, xs.length, 'light'),
      selection,
      look: LOOK,
    };
    const fresh = resultOf(new Raster().draw(points, SQUARE, 1)).pixels;
    const { pixels } = resultOf(raster.draw(points, SQUARE, 1));
    expect(pixels.filter((byte, at) => Math.abs(byte - fresh[at]) > 1)).toHaveLength(0);
  }
});
