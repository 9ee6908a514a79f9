// Rows are stored sixteen to a block, dimension after dimension, so that one pass over a block gives
// sixteen distances. A block's unused places hold infinity, which is never among the nearest.

const BLOCK_ROWS = 16;

let dims: i32 = 0;
let query: usize = 0;

export function attach(dimensions: i32, queryAt: usize): void {
  dims = dimensions;
  query = queryAt;
}

// A list is `size` pairs of a squared distance and a place, nearest first.

function clear(list: usize, size: i32): void {
  for (let i = 0; i < size; i++) {
    store<f32>(list + i * 8, Infinity);
    store<i32>(list + i * 8, -1, 4);
  }
}

function offer(list: usize, last: usize, squared: f32, place: i32): void {
  if (squared >= load<f32>(last)) return;
  let at = last;
  for (; at > list && load<f32>(at - 8) > squared; at -= 8) store<i64>(at, load<i64>(at - 8));
  store<f32>(at, squared);
  store<i32>(at, place, 4);
}

function offerFour(list: usize, last: usize, squared: v128, place: i32): void {
  if (!v128.any_true(f32x4.lt(squared, v128.load32_splat(last)))) return;
  inline.always(offer(list, last, f32x4.extract_lane(squared, 0), place));
  inline.always(offer(list, last, f32x4.extract_lane(squared, 1), place + 1));
  inline.always(offer(list, last, f32x4.extract_lane(squared, 2), place + 2));
  inline.always(offer(list, last, f32x4.extract_lane(squared, 3), place + 3));
}

function addSquare(sum: v128, a: v128, b: v128): v128 {
  const difference = f32x4.sub(a, b);
  return f32x4.add(sum, f32x4.mul(difference, difference));
}

function scan(blocks: usize, from: i32, to: i32, list: usize, size: i32): void {
  const last = list + (size - 1) * 8;
  const start = query;
  const end = start + dims * 4;
  let at = blocks + <usize>from * dims * BLOCK_ROWS * 4;
  for (let block = from; block < to; block++) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let next = start; next < end; next += 4, at += BLOCK_ROWS * 4) {
      const value = v128.load32_splat(next);
      a = inline.always(addSquare(a, v128.load(at), value));
      b = inline.always(addSquare(b, v128.load(at, 16), value));
      c = inline.always(addSquare(c, v128.load(at, 32), value));
      d = inline.always(addSquare(d, v128.load(at, 48), value));
    }
    inline.always(offerFour(list, last, a, block * BLOCK_ROWS));
    inline.always(offerFour(list, last, b, block * BLOCK_ROWS + 4));
    inline.always(offerFour(list, last, c, block * BLOCK_ROWS + 8));
    inline.always(offerFour(list, last, d, block * BLOCK_ROWS + 12));
  }
}

/** Lists the `size` centres nearest to the query. */
export function nearestCells(centers: usize, blockCount: i32, list: usize, size: i32): void {
  clear(list, size);
  scan(centers, 0, blockCount, list, size);
}

/** Lists the `size` nearest rows of the listed cells. `starts` holds each cell's first block. */
export function nearestRows(
  blocks: usize,
  starts: usize,
  cells: usize,
  cellCount: i32,
  list: usize,
  size: i32,
): void {
  clear(list, size);
  const toOwnCenter = sqrt<f32>(load<f32>(cells));
  for (let i = 0; i < cellCount && load<i32>(cells + i * 8, 4) >= 0; i++) {
    // A row is nearer to its own centre than to the query's, which bounds how near it can be.
    const bound = (sqrt<f32>(load<f32>(cells + i * 8)) - toOwnCenter) / 2;
    if (bound * bound > load<f32>(list + (size - 1) * 8)) return;
    const start = starts + load<i32>(cells + i * 8, 4) * 4;
    scan(blocks, load<i32>(start), load<i32>(start, 4), list, size);
  }
}
