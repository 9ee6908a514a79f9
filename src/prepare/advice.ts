import { rowOf, type Matrix } from '../core/matrix';
import { message, type Message } from '../messages/message';
import type { Table } from '../table/table';
import { cached, isCoordinate, shortList } from './columns';
import { suspectedMarkers } from './missing-marker';
import type { FeatureSettings, Prepared } from './prepared';
import { addDeviations, noDeviations, spreadOf } from './statistics';

export interface Advice {
  text: Message;
  /** The label of the button that applies the remedy. */
  action: Message;
  remedy:
    | { type: 'features'; change: Partial<FeatureSettings> }
    | { type: 'missingMarker'; marker: string; columns: string[] };
}

interface Clusters {
  labels: Int32Array;
  sizes: number[];
}

const DOMINANT_SHARE = 0.9;
/** Coordinates share their units, so one may rightly hold most of the spread. */
const DOMINANT_COORDINATE_SHARE = 0.999;
const OUTLIER_DEVIATIONS = 3.5;
const MAX_OUTLIER_ROWS = 5;
const MAX_OUTLIER_CLUSTERS = 2;

const spreadOfMatrix = cached((matrix: Matrix) => {
  const deviations = noDeviations(matrix);
  addDeviations(matrix, 0, matrix.rows, deviations);
  return spreadOf(deviations, matrix.rows);
});

/** What may be spoiling the result, each with its remedy. */
export function advise(table: Table, prepared: Prepared, result: Clusters | null): Advice[] {
  return [
    ...markerAdvice(table, prepared),
    ...dominanceAdvice(table, prepared),
    ...(result ? outlierAdvice(prepared, result) : []),
  ];
}

function markerAdvice(table: Table, { roles }: Prepared): Advice[] {
  const found = new Map<number, { columns: string[]; count: number }>();
  table.columns.forEach((column, index) => {
    if (column.type !== 'number' || roles[index].role !== 'feature') return;
    for (const { value, count } of suspectedMarkers(column)) {
      const entry = found.get(value) ?? { columns: [], count: 0 };
      found.set(value, { columns: [...entry.columns, column.name], count: entry.count + count });
    }
  });
  return [...found].map(([value, { columns, count }]) => {
    const marker = String(value);
    return {
      text: message('features.advice.marker', { marker, count, columns: shortList(columns) }),
      action: message('features.advice.treatAsMissing', { marker }),
      remedy: { type: 'missingMarker', marker, columns },
    };
  });
}

function dominanceAdvice(table: Table, { matrix, features, resolved }: Prepared): Advice[] {
  if (['standard', 'sphere', 'rows'].includes(resolved.scale)) return [];
  const { variance } = spreadOfMatrix(matrix);
  if (variance.filter((value) => value > 0).length < 2) return [];
  const widest = largest(variance);
  const share = variance[widest] / variance.reduce((sum, value) => sum + value);
  const { column } = features[widest];
  if (share < (isCoordinate(table, column) ? DOMINANT_COORDINATE_SHARE : DOMINANT_SHARE)) return [];
  return [
    {
      text: message('features.advice.dominates', { column, share }),
      action: message('features.advice.standardise'),
      remedy: { type: 'features', change: { scale: 'standard' } },
    },
  ];
}

function outlierAdvice(prepared: Prepared, { labels, sizes }: Clusters): Advice[] {
  const { matrix, features, tableRows, resolved } = prepared;
  const tiny = Math.min(MAX_OUTLIER_ROWS, Math.max(1, matrix.rows / 100));
  // With nearly as many clusters as rows, small clusters are to be expected.
  if (sizes.length < 2 || matrix.rows < 5 * sizes.length) return [];

  const advice: Advice[] = [];
  for (let cluster = 0; cluster < sizes.length && advice.length < MAX_OUTLIER_CLUSTERS; cluster++) {
    if (sizes[cluster] === 0 || sizes[cluster] > tiny) continue;
    const members = [labels.indexOf(cluster)];
    while (members.length < sizes[cluster])
      members.push(labels.indexOf(cluster, members.at(-1)! + 1));

    const { mean, variance } = spreadOfMatrix(matrix);
    const deviations = rowOf(matrix, members[0]).map((value, j) =>
      variance[j] > 0 ? Math.abs(value - mean[j]) / Math.sqrt(variance[j]) : 0,
    );
    const furthest = largest(deviations);
    if (deviations[furthest] < OUTLIER_DEVIATIONS) continue;

    const rows = members.map((member) => tableRows[member] + 1);
    const count = rows.length;
    advice.push({
      text: message('features.advice.outlier', {
        count,
        rows: rows.map(String),
        column: features[furthest].column,
      }),
      action: message('features.advice.omit', { count }),
      remedy: { type: 'features', change: { omit: [...resolved.omit, ...rows] } },
    });
  }
  return advice;
}

function largest(values: Float64Array): number {
  return values.reduce((best, value, index) => (value > values[best] ? index : best), 0);
}
