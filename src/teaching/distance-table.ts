import { nearestTo } from '../methods/kmeans/geometry';
import { distance } from '../core/distance';
import type { Message } from '../messages/message';
import { centersOf, type Moment } from './moment';
import { indexed, vector } from './notation';

const MOST_ROWS = 30;

interface Heading {
  name: string | Message;
  at: string;
}

export interface DistanceTable {
  /** DBSCAN has no centres, so its columns are the rows again. */
  against: 'centers' | 'rows' | 'canopies' | 'windows';
  columns: Heading[];
  rows: (Heading & { distances: number[]; marked: boolean[] })[];
}

/** What the columns are, and the radius within which a row is marked. Null marks the nearest. */
function columnsOf({
  settings,
  run,
  step,
  frame,
}: Moment): [DistanceTable['against'], number | null] {
  const { algo, eps, t1, bandwidth } = settings;
  if (algo === 'dbscan') return ['rows', eps];
  if (run.steps[step].kind === 'canopy') return ['canopies', t1];
  if (algo === 'meanshift' && frame.centerClusters) return ['windows', bandwidth];
  return ['centers', null];
}

/** Every distance of a step, in the scaled space. Null for more rows than anyone checks by hand. */
export function distanceTableOf(moment: Moment): DistanceTable | null {
  const { matrix, settings, frame, nameOf } = moment;
  if (matrix.rows > MOST_ROWS) return null;
  const { metric } = settings;
  const [against, radius] = columnsOf(moment);
  const byRows = against === 'rows';
  const points = centersOf(moment, matrix.values);
  const targets = byRows ? points : centersOf(moment, frame.centers);
  const symbol = against === 'windows' ? 'w' : 'c';
  return {
    against,
    columns: targets.map((at, i) => ({
      name: byRows ? nameOf(i) : indexed(symbol, i),
      at: vector(at),
    })),
    rows: points.map((point, row) => {
      const distances = targets.map((at) => distance(point, at, metric));
      const nearest = nearestTo(point, frame.centers, metric);
      const marked = distances.map((gap, i) => (radius === null ? i === nearest : gap <= radius));
      return { name: nameOf(row), at: vector(point), distances, marked };
    }),
  };
}
