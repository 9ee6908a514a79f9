import { compileKernel } from './compile';
import base64 from './generated/neighbors';

/** See `assembly/neighbors.ts`. Wasm passes booleans as 0 and 1. */
interface Searches {
  summarize(node: number): void;
  hasAtLeast(reach: number, rows: number): number;
  sum(reach: number): number;
  list(reach: number, take: number, enough: number): number;
  rankedDistance(rank: number, listed: number): number;
  nearest(): number;
  summarizeJoining(nodeCount: number): void;
  lightestEdge(slot: number, below: number, atLeast: number): number;
  cheapestMerge(slot: number, below: number): number;
  moveToQuery(slot: number): void;
  remove(slot: number): void;
}

interface Exports extends Searches {
  memory: WebAssembly.Memory;
  firstFreeByte(): number;
  attach(dims: number, manhattan: number, ...addresses: number[]): void;
  attachJoining(...addresses: number[]): void;
}

/** One tree's searches, and views of the memory that they work on. */
export interface NeighborKernel {
  searches: Searches;
  nodes: Int32Array;
  points: Float64Array;
  ids: Int32Array;
  query: Float64Array;
  /** The output of `sum`. */
  total: Float64Array;
  /** The output of `list`. */
  listed: Int32Array;
  /** The output of the searches for nearest rows, edges and merges. */
  measured: Float64Array;
  /** One per slot: its core distance for `lightestEdge`, or its size for `cheapestMerge`. */
  weights: Float64Array;
  /** One per slot: the part of the spanning tree that it is in. */
  groups: Int32Array;
}

const PAGE = 65536;
let compiled: WebAssembly.Module | undefined;

export function neighborKernel(
  rows: number,
  dims: number,
  nodeCount: number,
  manhattan: boolean,
): NeighborKernel {
  compiled ??= compileKernel(base64);
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  let end = kernel.firstFreeByte();
  const reserve = (bytes: number): number => {
    const start = Math.ceil(end / 64) * 64;
    end = start + bytes;
    return start;
  };
  const nodes = reserve(nodeCount * 16);
  const boxes = reserve(nodeCount * dims * 16);
  const sums = reserve(nodeCount * dims * 8);
  const points = reserve(rows * dims * 8);
  const ids = reserve(rows * 4);
  const query = reserve(dims * 8);
  const output = reserve(Math.max(2 * rows, dims) * 8);
  const weights = reserve(rows * 8);
  const groups = reserve(rows * 4);
  const leastWeights = reserve(nodeCount * 8);
  const nodeGroups = reserve(nodeCount * 4);
  kernel.memory.grow(Math.ceil(end / PAGE));
  kernel.attach(dims, Number(manhattan), nodes, boxes, sums, points, ids, query, output);
  kernel.attachJoining(weights, groups, leastWeights, nodeGroups);
  const { buffer } = kernel.memory;
  return {
    searches: kernel,
    nodes: new Int32Array(buffer, nodes, nodeCount * 4),
    points: new Float64Array(buffer, points, rows * dims),
    ids: new Int32Array(buffer, ids, rows),
    query: new Float64Array(buffer, query, dims),
    total: new Float64Array(buffer, output, dims),
    listed: new Int32Array(buffer, output, 3 * rows),
    measured: new Float64Array(buffer, output, rows),
    weights: new Float64Array(buffer, weights, rows),
    groups: new Int32Array(buffer, groups, rows),
  };
}
