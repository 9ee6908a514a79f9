// What a shard holds and where. One instance holds one shard; opening another reuses its memory.

export const MANHATTAN = 1;
export const COSINE = 2;
/** Rows scored together: two vectors of four. */
export const TILE = 8;
/** The most rows that `measure` takes at once, and that `assign` queues. */
export const BLOCK = 1024;
export const SEED_SLOTS = 8;
/** Narrower data never keeps floors. */
const WIDE = 48;

export let rows = 0;
export let dims = 0;
export let metric = 0;
/** Bytes in a float32 point: its coordinates, then its squared length. */
export let stride: usize = 0;
/** Bytes in an array of one 32-bit number per row, rounded up to whole tiles. */
export let columnBytes: usize = 0;

/** The rows as given, in float64. */
export let values: usize = 0;
/** The rows centred and rescaled, in float32. */
export let points: usize = 0;
export let labels: usize = 0;
/** Per row: its centre is nearer than any other by at least this much. */
export let slacks: usize = 0;
export let seedWeights: usize = 0;
export let origin: usize = 0;
/** Float64 centres written by the caller. */
export let incoming: usize = 0;
/** The float64 centres that the labels refer to. */
export let centers: usize = 0;
/** Centres as float32 points. */
export let packed: usize = 0;
/** The packed centres again, four at a time, with the four values of each dimension together. */
export let panels: usize = 0;
/** Per centre: how far it has travelled in all. */
export let drifts: usize = 0;
/** Per row and centre, for wide data: see `floors.ts`. */
export let floors: usize = 0;
/** The most centres that `floors` has room for. */
export let mostFloors = 0;
/** A list of centres' numbers. */
export let rivals: usize = 0;
/** Per cluster: the most slack that its rows lost when the centres last moved. */
export let erosion: usize = 0;
/** A tile's points, transposed. */
export let tile: usize = 0;
/** A tile's squared distances, centre after centre. */
export let scores: usize = 0;
/** Float64 results: one per row of a block, and one per centre. */
export let costs: usize = 0;
export let totals: usize = 0;
export let tally: usize = 0;

let top: usize = 0;

/** Each array gets spare bytes, because vector loads run past the last element. */
function take(bytes: usize): usize {
  const start = top;
  top = (start + bytes + 127) & ~63;
  const missing = <i32>(top >> 16) + 1 - memory.size();
  if (top < start || (missing > 0 && memory.grow(missing) < 0)) unreachable();
  return start;
}

export function open(rowCount: i32, dimCount: i32, metricCode: i32, capacity: i32): void {
  rows = rowCount;
  dims = dimCount;
  metric = metricCode;
  stride = <usize>(dims + 1) * 4;
  columnBytes = <usize>((rows + TILE - 1) & -TILE) * 4;
  const rowBytes = <usize>dims * 8;
  const room = <usize>capacity + 4;
  top = (__heap_base + 63) & ~63;
  origin = take(rowBytes);
  incoming = take(room * rowBytes);
  centers = take(room * rowBytes);
  packed = take(room * stride);
  panels = take(room * stride);
  drifts = take(room * 4);
  rivals = take(room * 4);
  erosion = take(room * 4);
  tile = take((stride + 16) * TILE);
  scores = take(room * TILE * 4);
  costs = take(BLOCK * 8);
  totals = take(room * 8);
  values = take(<usize>rows * rowBytes);
  points = take(<usize>rows * stride);
  labels = take(columnBytes);
  slacks = take(columnBytes);
  seedWeights = take(columnBytes * SEED_SLOTS);
  // Never more memory than the rows themselves take.
  mostFloors = dims < WIDE ? 0 : min(capacity + 3, 2 * dims) & ~3;
  floors = take(columnBytes * <usize>mostFloors);
}

export function placeTally(bytes: usize): void {
  tally = take(bytes);
}
