import { compileKernel } from './compile';
import base64 from './generated/cells';
import { reserve } from './memory';

/** Rows that are stored together, dimension after dimension. */
export const BLOCK_ROWS = 16;
/** The most cells or rows that one search can list. */
const LONGEST_LIST = 128;

interface Exports {
  memory: WebAssembly.Memory;
  attach(dims: number, query: number): void;
  nearestCells(...args: number[]): void;
  nearestRows(...args: number[]): void;
}

/** See `assembly/cells.ts`. */
export interface CellKernel {
  query: Float32Array;
  centers: Float32Array;
  blocks: Float32Array;
  /** Each cell's first block, and then the number of blocks. */
  starts: Int32Array;
  /** What `search` found, nearest first: squared distances at even indexes... */
  squared: Float32Array;
  /** ...and places in `blocks` at odd ones, or -1 where the rows ran out. */
  places: Int32Array;
  nearestCell(): number;
  search(count: number, probes: number): void;
}

let compiled: WebAssembly.Module | undefined;

export function cellKernel(rows: number, dims: number, cells: number): CellKernel {
  compiled ??= compileKernel(base64);
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const centerBlocks = Math.ceil(cells / BLOCK_ROWS);
  const rowBlocks = Math.ceil(rows / BLOCK_ROWS) + cells;
  const [query, centers, blocks, starts, near, found] = reserve(kernel.memory, [
    dims,
    centerBlocks * BLOCK_ROWS * dims,
    rowBlocks * BLOCK_ROWS * dims,
    cells + 1,
    2 * LONGEST_LIST,
    2 * LONGEST_LIST,
  ]);
  kernel.attach(dims, query.at);
  return {
    query: query.floats,
    centers: centers.floats.fill(Infinity),
    blocks: blocks.floats.fill(Infinity),
    starts: starts.integers,
    squared: found.floats,
    places: found.integers,
    nearestCell() {
      kernel.nearestCells(centers.at, centerBlocks, near.at, 1);
      return near.integers[1];
    },
    search(count, probes) {
      const probed = Math.min(probes, cells);
      kernel.nearestCells(centers.at, centerBlocks, near.at, probed);
      kernel.nearestRows(blocks.at, starts.at, near.at, probed, found.at, count);
    },
  };
}
