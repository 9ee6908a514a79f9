import { bisecting } from './bisecting';
import { canopy } from './canopy';
import { dbscan } from './dbscan';
import { kmeans } from './kmeans';
import { meanshift } from './meanshift';

/** Every method, in the order of the menu. */
export const METHODS = [kmeans, bisecting, canopy, dbscan, meanshift] as const;
