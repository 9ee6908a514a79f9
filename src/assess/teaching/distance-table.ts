import { nearestTo } from '../../cluster/kmeans/geometry';
import { distance } from '../../core/distance';
import type { Message } from '../../messages/message';
import { centersOf, type Moment } from './moment';
import { indexed, vector } from './notation';

const MOST_ROWS = 30;

interface Heading {
  name: string | Message;
  at: string;
}

export interface DistanceTable {
  /** DBSCAN has no centres, so its columns are the rows again, marked when within eps. */
  against: 'centers' | 'rows';
  columns: Heading[];
  rows: (Heading & { distances: number[]; marked: boolean[] })[];
}

/** Every distance of a step, in the scaled space. Null for more rows than anyone checks by hand. */
export function distanceTableOf(moment: Moment): DistanceTable | null {
  const { matrix, settings, frame, nameOf } = moment;
  if (matrix.rows > MOST_ROWS) return null;
  const { algo, metric, eps } = settings;
  const byRadius = algo === 'dbscan';
  const points = centersOf(moment, matrix.values);
  const targets = byRadius ? points : centersOf(moment, frame.centers);
  const symbol = algo === 'meanshift' && frame.centerClusters ? 'w' : 'c';
  return {
    against: byRadius ? 'rows' : 'centers',
    columns: targets.map((at, i) => ({
      name: byRadius ? nameOf(i) : indexed(symbol, i),
      at: vector(at),
    })),
    rows: points.map((point, row) => {
      const distances = targets.map((at) => distance(point, at, metric));
      const nearest = nearestTo(point, frame.centers, metric);
      const marked = distances.map((gap, i) => (byRadius ? gap <= eps! : i === nearest));
      return { name: nameOf(row), at: vector(point), distances, marked };
    }),
  };
}
