/** Any device draws this many points within a frame or two. */
export const SMALLEST_BATCH = 6000;
const LARGEST_BATCH = 4_000_000;
const ON_TIME_MS = 20;
const LATE_MS = 30;
/** A prime, so that it does not fall in step with a pattern in the rows. */
const STRIDE = 1009;

/** Every row once, in an order of which any long run is an even sample of the table. */
export function spreadOrder(rows: number): Uint32Array {
  const order = new Uint32Array(rows);
  let next = 0;
  for (let pass = 0; pass < STRIDE; pass++) {
    for (let row = (pass * 623) % STRIDE; row < rows; row += STRIDE) order[next++] = row;
  }
  return order;
}

/** How many points to draw in a frame, given how long the last frame of `batch` points took. */
export function nextBatch(batch: number, frameMs: number): number {
  if (frameMs < ON_TIME_MS) return Math.min(LARGEST_BATCH, Math.round(batch * 1.25));
  if (frameMs < LATE_MS) return batch;
  return Math.max(SMALLEST_BATCH, Math.round(batch * Math.max(0.4, ON_TIME_MS / frameMs)));
}
