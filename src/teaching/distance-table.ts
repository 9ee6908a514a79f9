import type { DistanceColumns } from '../methods/define';
import { nearestTo } from '../methods/kmeans/geometry';
import { distance } from '../core/distance';
import type { Message } from '../messages/message';
import { centersOf, type ShownStep } from '../methods/shared/shown-step';
import { indexed, vector } from '../methods/shared/notation';

const MOST_ROWS = 30;

interface Heading {
  name: string | Message;
  at: string;
}

export interface DistanceTable {
  against: DistanceColumns['against'];
  columns: Heading[];
  rows: (Heading & { distances: number[]; marked: boolean[] })[];
}

/** Every distance of a step, in the scaled space. Null for more rows than anyone checks by hand. */
export function distanceTableOf(
  shown: ShownStep,
  { against, radius }: DistanceColumns,
): DistanceTable | null {
  const { matrix, settings, frame, nameOf } = shown;
  if (matrix.rows > MOST_ROWS) return null;
  const { metric } = settings;
  const byRows = against === 'rows';
  const points = centersOf(shown, matrix.values);
  const targets = byRows ? points : centersOf(shown, frame.centers);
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
      const marked = distances.map((gap, i) =>
        radius === undefined ? i === nearest : gap <= radius,
      );
      return { name: nameOf(row), at: vector(point), distances, marked };
    }),
  };
}
