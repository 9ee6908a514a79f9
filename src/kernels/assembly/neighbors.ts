// Searches of a k-d tree whose shape the caller has laid out in memory.
//
// Everything is float64, and each lane adds up its dimensions in order. Rounding is monotonic, so
// a box's bound never crosses the distance of a row inside it and no decision needs a tolerance.
// Distances are "reduced": squared for Euclidean, plain for Manhattan.
// A row's slot is its place in the tree's order, leaf after leaf.

export {
  attachJoining,
  cheapestMerge,
  lightestEdge,
  moveToQuery,
  remove,
  summarizeJoining,
} from './neighbors/joining';
export { nearest, rankedDistance } from './neighbors/nearest';
export { hasAtLeast, list, sum } from './neighbors/radius';
export { attach, summarize } from './neighbors/tree';
