import * as v from 'valibot';
import { METRICS, type Metric } from '../core/distance';
import { rowOf } from '../core/matrix';
import { Problem } from '../core/problem';
import type { Feature } from '../prepare/prepared';

const FORMAT = 1;
/** Above the size of a model with the most columns and clusters. */
const MAX_BYTES = 50_000_000;

/** All that it takes to give a new row a cluster. */
export interface Model {
  format: typeof FORMAT;
  features: Feature[];
  metric: Metric;
  /** One per cluster, in the scaled space. */
  centers: number[][];
  /** One per cluster. */
  names: string[];
  /** Cell texts that the user declared missing. Read a second file with these. */
  missingMarkers: string[];
}

const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));

const FeatureSchema = v.variant('type', [
  v.object({
    type: v.literal('number'),
    column: v.string(),
    log: v.boolean(),
    fill: v.nullable(finite),
    offset: finite,
    spread: positive,
  }),
  v.object({
    type: v.literal('level'),
    column: v.string(),
    level: v.string(),
    weight: positive,
    fill: v.nullable(v.string()),
  }),
]);

const EnvelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.number(), features: v.nonOptional(v.unknown()) }),
);

const ModelSchema = v.pipe(
  v.object({
    format: v.literal(FORMAT),
    features: v.pipe(v.array(FeatureSchema), v.nonEmpty()),
    metric: v.picklist(METRICS),
    centers: v.pipe(v.array(v.array(finite)), v.nonEmpty()),
    names: v.array(v.string()),
    missingMarkers: v.array(v.string()),
  }),
  v.forward(
    v.check(({ centers, features }) => centers.every(({ length }) => length === features.length)),
    ['centers'],
  ),
  v.forward(
    v.check(({ centers, names }) => names.length === centers.length),
    ['names'],
  ),
);

/** `centers` are scaled, centre after centre, as an outcome holds them. */
export function buildModel(parts: {
  features: Feature[];
  metric: Metric;
  centers: Float64Array;
  names: string[];
  missingMarkers?: string[];
}): Model {
  const { features, metric, names, missingMarkers = [] } = parts;
  const matrix = { rows: names.length, dims: features.length, values: parts.centers };
  const centers = names.map((_, cluster) => [...rowOf(matrix, cluster)]);
  return { format: FORMAT, features, metric, centers, names, missingMarkers };
}

export function modelFile(model: Model): Blob {
  return new Blob([JSON.stringify(model, null, 2), '\n'], { type: 'application/json' });
}

export async function openModel(file: Blob): Promise<Model> {
  const envelope = v.safeParse(EnvelopeSchema, file.size > MAX_BYTES ? '' : await file.text());
  if (!envelope.success) throw new Problem('export.notModel');
  const { format } = envelope.output;
  if (format > FORMAT) throw new Problem('export.newerModel', { format, known: FORMAT });
  const model = v.safeParse(ModelSchema, envelope.output, { abortEarly: true });
  if (model.success) return model.output;
  throw new Problem('export.damagedModel', { part: v.getDotPath(model.issues[0]) ?? '' });
}
