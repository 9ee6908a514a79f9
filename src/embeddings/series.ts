import { quantileSorted, sort } from 'd3-array';
import type { Prepared } from '../prepare/prepared';
import { toDataUnits } from '../prepare/transform';

/** A cluster's rows at each time: the median, and the quartiles on either side of it. */
export interface Band {
  /** Negative for the rows that are in no cluster. */
  cluster: number;
  low: number[];
  middle: number[];
  high: number[];
}

export interface Series {
  /** The columns, earliest first. Users' text. */
  times: string[];
  /** What the values are: as in the table, clustered by their logarithms, or standardised by row. */
  scale: 'plain' | 'log' | 'rows';
  /** Largest first. */
  bands: Band[];
  /** Smaller clusters that have no band. */
  hidden: number;
}

const MOST_BANDS = 20;
/** Each step of a run is summarised afresh, so a large cluster gives about this many values. */
const VALUES_PER_BAND = 100_000;

/** Every row of each cluster, or evenly spaced ones where there are more than `most`. */
function membersOf(
  labels: Int32Array,
  most: number,
): Map<number, { size: number; rows: number[] }> {
  const members = new Map<number, { size: number; rows: number[]; stride: number }>();
  labels.forEach((label, row) => {
    const cluster = Math.max(-1, label);
    let own = members.get(cluster);
    if (!own) members.set(cluster, (own = { size: 0, rows: [], stride: 1 }));
    if (own.size++ % own.stride === 0) own.rows.push(row);
    if (own.rows.length <= most) return;
    own.rows = own.rows.filter((_, at) => at % 2 === 0);
    own.stride *= 2;
  });
  return members;
}

/** Summarises the table's series for any labelling of its rows. */
export function seriesOf({ matrix, features, series }: Prepared): (labels: Int32Array) => Series {
  const { dims, values } = matrix;
  const times = series ?? [];
  const steps = times.map((time) => features.findIndex(({ column }) => column === time));
  const own = steps.map((j) => features[j]);
  const isLog = own.every((feature) => feature.type === 'number' && feature.log);
  const scale = 'byRow' in own[0] ? 'rows' : isLog ? 'log' : 'plain';

  const bandOf = (rows: number[]): Pick<Band, 'low' | 'middle' | 'high'> => {
    const sorted = steps.map((j) => [
      ...Float64Array.from(rows, (row) => values[row * dims + j]).sort(),
    ]);
    const [low, middle, high] = [0.25, 0.5, 0.75].map((share) =>
      toDataUnits(
        own,
        sorted.map((cells) => quantileSorted(cells, share)!),
      ),
    );
    return { low, middle, high };
  };
  return (labels) => {
    const members = membersOf(labels, Math.ceil(VALUES_PER_BAND / steps.length));
    const bands = sort(members, ([, { size }]) => -size)
      .slice(0, MOST_BANDS)
      .map(([cluster, { rows }]) => ({ cluster, ...bandOf(rows) }));
    return { times, scale, bands, hidden: members.size - bands.length };
  };
}
