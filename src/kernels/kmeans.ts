import { compileKernel } from './compile';
import base64 from './generated/kmeans';

/** The most rows that `measure` takes at once. */
export const BLOCK = 1024;
export const METRIC_CODES = { euclidean: 0, manhattan: 1, cosine: 2 };

/** The arrays in the kernel's memory. Each is described in `assembly/kmeans/layout.ts`. */
type Place = 'costs' | 'incoming' | 'labels' | 'origin' | 'tally' | 'totals' | 'values';
type Figure = 'computed' | 'greatest' | 'least';

export type KmeansKernel = Record<Place | Figure, { value: number }> & {
  memory: WebAssembly.Memory;
  open(rows: number, dims: number, metric: number, capacity: number): void;
  noteMagnitudes(from: number, to: number): void;
  prepare(ceiling: number, limbs: number, limbBits: number, capacity: number): void;
  shrink(from: number, to: number): number;
  forget(): void;
  packCenters(count: number): number;
  moveCenters(count: number): number;
  assign(from: number, to: number, bounded: number): number;
  measure(from: number, to: number, clusters: number): void;
  startSeeding(): void;
  trySeeds(from: number, to: number, slot: number, candidates: number): void;
  rowAtWeight(from: number, to: number, slot: number, target: number): number;
  heaviestRow(slot: number): number;
};

let compiled: WebAssembly.Module | undefined;

export function newKmeansKernel(): KmeansKernel {
  compiled ??= compileKernel(base64);
  return new WebAssembly.Instance(compiled).exports as unknown as KmeansKernel;
}

/** A view that lasts until the kernel's memory next grows, which `open` and `prepare` may do. */
export function floatsAt(kernel: KmeansKernel, place: Place, length: number): Float64Array {
  return new Float64Array(kernel.memory.buffer, kernel[place].value >>> 0, length);
}

export function labelsOf(kernel: KmeansKernel, rows: number): Int32Array {
  return new Int32Array(kernel.memory.buffer, kernel.labels.value >>> 0, rows);
}
