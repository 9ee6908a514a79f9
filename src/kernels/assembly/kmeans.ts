// K-means over one shard of rows. See docs/kmeans.md for why its labels are exact.
export { assign, computed, forget } from './kmeans/assign';
export { moveCenters, packCenters } from './kmeans/centers';
export { measure } from './kmeans/exact';
export { costs, incoming, labels, open, origin, tally, totals, values } from './kmeans/layout';
export { greatest, least, noteMagnitudes, prepare, shrink } from './kmeans/rows';
export { heaviestRow, rowAtWeight, startSeeding, trySeeds } from './kmeans/seeding';
