import { compileKernel } from './compile';
import base64 from './generated/neighbors';
import { reserve } from './memory';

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

let compiled: WebAssembly.Module | undefined;

export function neighborKernel(
  rows: number,
  dims: number,
  nodeCount: number,
  manhattan: boolean,
): NeighborKernel {
  compiled ??= compileKernel(base64);
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  const words = {
    nodes: 4 * nodeCount,
    boxes: 4 * nodeCount * dims,
    sums: 2 * nodeCount * dims,
    points: 2 * rows * dims,
    ids: rows,
    query: 2 * dims,
    output: 2 * Math.max(2 * rows, dims),
    weights: 2 * rows,
    groups: rows,
    leastWeights: 2 * nodeCount,
    nodeGroups: nodeCount,
  };
  const [nodes, boxes, sums, points, ids, query, output, weights, groups, ...summaries] = reserve(
    kernel.memory,
    Object.values(words),
  ).map(({ at }) => at);
  kernel.attach(dims, Number(manhattan), nodes, boxes, sums, points, ids, query, output);
  kernel.attachJoining(weights, groups, ...summaries);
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
