import { compileKernel } from './compile';
import base64 from './generated/umap';
import { reserve, type Words } from './memory';

/** Numbers stored for each position, and for each edge. */
export const LANES = 4;

interface Exports {
  memory: WebAssembly.Memory;
  seed(value: number): void;
  listDue(edges: number, count: number, due: number): number;
  descend(...args: number[]): void;
}

/** See `assembly/umap.ts`. It draws rows with 16 bits, so it serves up to 65,536 of them. */
export interface UmapKernel {
  positions: Float32Array;
  edges: Words;
  epoch(rate: number, repulsion: number): void;
}

let compiled: WebAssembly.Module | undefined;

export function umapKernel(rows: number, edgeCount: number, seed: number): UmapKernel {
  compiled ??= compileKernel(base64);
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const lengths = [rows * LANES, edgeCount * LANES, edgeCount * 2];
  const [positions, edges, due] = reserve(kernel.memory, lengths);
  kernel.seed(seed);
  return {
    positions: positions.floats,
    edges,
    epoch(rate, repulsion) {
      const count = kernel.listDue(edges.at, edgeCount, due.at);
      kernel.descend(positions.at, rows, due.at, count, rate, repulsion);
    },
  };
}
