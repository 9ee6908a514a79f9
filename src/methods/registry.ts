import { bisecting } from './bisecting';
import { canopy } from './canopy';
import { dbscan } from './dbscan';
import { hdbscan } from './hdbscan';
import { hierarchical } from './hierarchical';
import { kmeans } from './kmeans';
import { meanshift } from './meanshift';

/** Every method, in the order of the menu. */
export const METHODS = [
  kmeans,
  hierarchical,
  bisecting,
  canopy,
  hdbscan,
  dbscan,
  meanshift,
] as const;
