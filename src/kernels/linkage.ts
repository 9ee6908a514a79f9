import { compileKernel } from './compile';
import base64 from './generated/linkage';
import { PAGE_BYTES, reserve } from './memory';

/** Columns and waiting points come in tiles of this many. */
export const TILE = 8;
const METRICS = ['euclidean', 'manhattan', 'cosine'] as const;
const LINKAGES = ['ward', 'average', 'complete'] as const;
const SPARE_PAGES = 256;

export type MatrixLinkage = (typeof LINKAGES)[number];

/** See `assembly/linkage.ts`. */
interface Operations {
  setWidth(columns: number): void;
  fillRow(row: number, rowCount: number, waitingCount: number): void;
  nearest(row: number, below: number): number;
  distanceAt(row: number, column: number): number;
  merge(gone: number, kept: number, rowCount: number): void;
  packRow(row: number, to: number, width: number): void;
}

interface Exports extends Operations {
  memory: WebAssembly.Memory;
  attach(...settings: number[]): void;
}

interface Views {
  sizes: Float64Array;
  masks: BigInt64Array;
  waiting: Int32Array;
  points: Float64Array;
  query: Float64Array;
  owners: Int32Array;
}

export interface LinkageKernel {
  operations: Operations;
  /** `makeRoom` replaces them. */
  views: Views;
  /** Grows the memory to hold this many distances, and says whether it could. */
  makeRoom(distances: number): boolean;
}

let compiled: WebAssembly.Module | undefined;

export function linkageKernel(
  width: number,
  dims: number,
  metric: (typeof METRICS)[number],
  linkage: MatrixLinkage,
): LinkageKernel {
  compiled ??= compileKernel(base64);
  const operations = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const { memory } = operations;
  const words = [2 * width, 2 * width, width, 2 * width * dims, 2 * dims, width, 0];
  const addresses = reserve(memory, words).map(({ at }) => at);
  operations.attach(dims, METRICS.indexOf(metric), LINKAGES.indexOf(linkage), ...addresses);
  operations.setWidth(width);
  const [sizes, masks, waiting, points, query, owners, rows] = addresses;
  const view = ({ buffer } = memory): Views => ({
    sizes: new Float64Array(buffer, sizes, width),
    masks: new BigInt64Array(buffer, masks, width),
    waiting: new Int32Array(buffer, waiting, width),
    points: new Float64Array(buffer, points, width * dims),
    query: new Float64Array(buffer, query, dims),
    owners: new Int32Array(buffer, owners, width),
  });
  let bytes = memory.buffer.byteLength;
  const kernel: LinkageKernel = {
    operations,
    views: view(),
    makeRoom(distances) {
      const missing = rows + 8 * distances - bytes;
      if (missing <= 0) return true;
      try {
        memory.grow(Math.ceil(missing / PAGE_BYTES) + SPARE_PAGES);
      } catch {
        return false;
      }
      bytes = memory.buffer.byteLength;
      kernel.views = view();
      return true;
    },
  };
  return kernel;
}
