import { bisecting } from './bisecting';
import { canopy } from './canopy';
import { dbscan } from './dbscan';
import { hdbscan } from './hdbscan';
import { hierarchical } from './hierarchical';
import { kmeans } from './kmeans';
import { meanshift } from './meanshift';
import { mixture } from './mixture';

/** Every method, in the order of the menu. */
export const METHODS = [
  kmeans,
  mixture,
  hierarchical,
  bisecting,
  canopy,
  hdbscan,
  dbscan,
  meanshift,
] as const;
