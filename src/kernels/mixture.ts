import { compileKernel } from './compile';
import base64 from './generated/mixture';
import { PAGE_BYTES } from './memory';

interface Exports {
  memory: WebAssembly.Memory;
  configure(at: number, dims: number, count: number, dense: boolean): number;
  tally(values: number, rows: number, gaussians: number, sums: number, labels: number): number;
  classify(...args: number[]): void;
}

/** Gaussians as the kernel reads them. */
export interface Packed {
  count: number;
  dims: number;
  /** The covariances have entries off the diagonal. */
  dense: boolean;
  /** For each in turn: the logarithm of its weighted peak, its mean, and its whitening's rows. */
  numbers: Float64Array;
}

export interface Memberships {
  /** Each row's most probable Gaussian. */
  labels: Int32Array;
  /** The probability of that one. */
  strengths: Float64Array;
  runnersUp: Int32Array;
}

let instance: { kernel: Exports; start: number } | undefined;

/** Copies in the Gaussians and the rows, with room for `outputs` after them. Gives all addresses. */
function load(
  { count, dims, dense, numbers }: Packed,
  values: Float64Array,
  outputs: number[],
): { kernel: Exports; buffer: ArrayBuffer; addresses: number[] } {
  if (!instance) {
    const kernel = new WebAssembly.Instance(compileKernel(base64)).exports as unknown as Exports;
    instance = { kernel, start: kernel.memory.buffer.byteLength + PAGE_BYTES };
  }
  const { kernel, start } = instance;
  let end = kernel.configure(start, dims, count, dense);
  const addresses = [numbers.length, values.length, ...outputs].map((length) => {
    end += length * 8;
    return end - length * 8;
  });
  const lacking = end - kernel.memory.buffer.byteLength;
  if (lacking > 0) kernel.memory.grow(Math.ceil(lacking / PAGE_BYTES));
  const { buffer } = kernel.memory;
  new Float64Array(buffer, addresses[0]).set(numbers);
  new Float64Array(buffer, addresses[1]).set(values);
  return { kernel, buffer, addresses };
}

// The kernel keeps nothing between calls, so fits on one thread can take turns with it.

/** See `tally` in `assembly/mixture.ts`. `sums` is as long as the Gaussians' numbers. */
export function tallyRows(
  packed: Packed,
  values: Float64Array,
  sums: Float64Array,
  labels?: Int32Array,
): number {
  const rows = values.length / packed.dims;
  const { kernel, buffer, addresses } = load(packed, values, [sums.length, rows]);
  const [gaussiansAt, valuesAt, sumsAt, labelsAt] = addresses;
  const held = new Float64Array(buffer, sumsAt, sums.length);
  held.set(sums);
  if (labels) new Int32Array(buffer, labelsAt).set(labels);
  const logLikelihood = kernel.tally(valuesAt, rows, gaussiansAt, sumsAt, labels ? labelsAt : 0);
  sums.set(held);
  return logLikelihood;
}

/** Writes the rows' memberships from row `at` of `into`. */
export function classifyRows(
  packed: Packed,
  values: Float64Array,
  into: Memberships,
  at: number,
): void {
  const rows = values.length / packed.dims;
  const { kernel, buffer, addresses } = load(packed, values, [rows, rows, rows]);
  const [gaussiansAt, valuesAt, labelsAt, strengthsAt, runnersUpAt] = addresses;
  kernel.classify(valuesAt, rows, gaussiansAt, labelsAt, strengthsAt, runnersUpAt);
  into.labels.set(new Int32Array(buffer, labelsAt, rows), at);
  into.strengths.set(new Float64Array(buffer, strengthsAt, rows), at);
  into.runnersUp.set(new Int32Array(buffer, runnersUpAt, rows), at);
}
