import type { Work } from '../plot/slices';

/** Any device draws this many points within a frame or two. */
export const SMALLEST_BATCH = 6000;
/** A screen that is saving power takes 33 ms however little is drawn. */
const LATE_MS = 36;
const AIM_MS = 25;
/** A prime, so that it does not fall in step with a pattern in the rows. */
const STRIDE = 1009;
/** The stride's golden section, which keeps each pass far from the last few. */
const HOP = 623;

/** Every row once, in an order of which any long run is an even sample of the table. */
export function* spreadOrder(rows: number): Work<Uint32Array> {
  const order = new Uint32Array(rows);
  let next = 0;
  for (let pass = 0; pass < STRIDE; pass++) {
    for (let row = (pass * HOP) % STRIDE; row < rows; row += STRIDE) order[next++] = row;
    yield;
  }
  return order;
}

/** How many points to draw in a frame, given how long the last frame of `batch` points took. */
export function nextBatch(batch: number, frameMs: number): number {
  const factor = frameMs < LATE_MS ? 1.15 : Math.max(0.4, AIM_MS / frameMs);
  return Math.max(SMALLEST_BATCH, Math.round(batch * factor));
}
