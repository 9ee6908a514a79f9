import * as v from 'valibot';
import { METRICS } from '../core/distance';
import { Problem } from '../core/problem';
import type { CompactRule } from '../methods/rule';
import type { CompactModel } from './model';

const FORMAT = 2;
/** Under the length of the longest string. */
const MAX_BYTES = 500_000_000;

const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const point = v.array(finite);
const metric = v.picklist(METRICS);
const column = v.string();
const texts = v.array(v.string());
const scaled = { column, offset: finite, spread: positive, byRow: v.optional(v.literal(true)) };

const FeatureSchema = v.variant('type', [
  v.object({
    type: v.literal('number'),
    ...scaled,
    log: v.boolean(),
    fill: v.nullable(finite),
    step: v.optional(index),
  }),
  v.object({
    type: v.literal('ordered'),
    ...scaled,
    levels: v.pipe(texts, v.nonEmpty()),
    fill: v.nullable(v.string()),
  }),
  v.object({
    type: v.literal('level'),
    column,
    level: v.string(),
    weight: positive,
    fill: v.nullable(v.string()),
  }),
  v.object({
    type: v.literal('sphere'),
    column,
    latitude: column,
    longitude: column,
    axis: v.picklist([0, 1, 2]),
    fill: v.null(),
  }),
]);

const NotationSchema = v.object({
  decimal: v.picklist(['.', ',']),
  grouping: texts,
  affixes: v.array(v.object({ before: v.string(), after: v.string(), factor: finite })),
  unit: v.optional(v.string()),
  duration: v.optional(v.boolean()),
  irregular: v.optional(v.boolean()),
  markers: texts,
});

const SideSchema = v.union([
  v.object({ center: point, cluster: index }),
  v.object({ center: point, split: index }),
]);
const GaussianSchema = v.object({ weight: positive, mean: point, whitening: v.array(point) });

const RuleSchema = v.variant('kind', [
  v.object({ kind: v.literal('centers'), metric, centers: v.pipe(v.array(point), v.nonEmpty()) }),
  v.object({
    kind: v.literal('splits'),
    metric,
    splits: v.array(v.tuple([SideSchema, SideSchema])),
  }),
  v.object({
    kind: v.literal('gaussians'),
    gaussians: v.pipe(v.array(GaussianSchema), v.nonEmpty()),
  }),
]);

const TotalSchema = v.pipe(
  v.object({
    name: column,
    of: v.nullable(column),
    as: v.picklist(['count', 'sum', 'mean', 'first', 'daysSince']),
    until: v.optional(v.pipe(v.string(), v.isoDate())),
  }),
  v.check(
    ({ of, as, until }) => (of === null) === (as === 'count') && (as !== 'daysSince' || !!until),
  ),
);

const RestSchema = v.object({
  groups: v.nullable(v.object({ column, totals: v.array(TotalSchema) })),
  features: v.pipe(v.array(FeatureSchema), v.nonEmpty()),
  mostMissing: v.nullable(index),
  projection: v.nullable(v.object({ mean: point, axes: v.pipe(v.array(point), v.nonEmpty()) })),
  names: texts,
  missingMarkers: texts,
  columnMarkers: v.array(v.tuple([column, v.string()])),
  notations: v.array(v.tuple([column, NotationSchema])),
});

const EnvelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.number(), features: v.nonOptional(v.unknown()) }),
);

/** Format 1 is format 2 without these fields. */
const ADDED_IN_FORMAT_2 = {
  kind: 'centers',
  groups: null,
  mostMissing: null,
  projection: null,
  columnMarkers: [],
  notations: [],
};

/** The number of clusters, or null if the rule's parts do not fit each other or the dimensions. */
function clustersOf(rule: CompactRule, dims: number): number | null {
  const fits = ({ length }: unknown[]): boolean => length === dims;
  if (rule.kind === 'centers') return rule.centers.every(fits) ? rule.centers.length : null;
  if (rule.kind === 'gaussians') {
    const sound = rule.gaussians.every(
      ({ mean, whitening }) =>
        fits(mean) &&
        fits(whitening) &&
        whitening.every((row, j) => row.length <= j + 1 && row[row.length - 1] > 0),
    );
    return sound ? rule.gaussians.length : null;
  }
  const { length } = rule.splits;
  // A split that led back to an earlier one would never end.
  const sound = rule.splits.every((sides, at) =>
    sides.every(
      (side) =>
        fits(side.center) &&
        ('cluster' in side ? side.cluster <= length : side.split > at && side.split < length),
    ),
  );
  return sound ? length + 1 : null;
}

function parsed<Value>(schema: v.GenericSchema<unknown, Value>, content: unknown): Value {
  const result = v.safeParse(schema, content, { abortEarly: true });
  if (result.success) return result.output;
  throw new Problem('export.damagedModel', { part: v.getDotPath(result.issues[0]) ?? '' });
}

/** The rule's fields stand beside the others, where format 1 had `metric` and `centers`. */
export function modelFile({ rule, features, ...rest }: CompactModel): Blob {
  const content = { format: FORMAT, features, ...rest, ...rule };
  return new Blob([JSON.stringify(content, null, 2), '\n'], { type: 'application/json' });
}

export async function openModel(file: Blob): Promise<CompactModel> {
  const envelope = v.safeParse(EnvelopeSchema, file.size > MAX_BYTES ? '' : await file.text());
  if (!envelope.success) throw new Problem('export.notModel');
  const { format } = envelope.output;
  if (format > FORMAT) throw new Problem('export.newerModel', { format, known: FORMAT });
  const content = format === 1 ? { ...envelope.output, ...ADDED_IN_FORMAT_2 } : envelope.output;
  const model = { ...parsed(RestSchema, content), rule: parsed(RuleSchema, content) };

  const { features, projection, rule, names } = model;
  const vectors = projection ? [projection.mean, ...projection.axes] : [];
  if (vectors.some(({ length }) => length !== features.length)) {
    throw new Problem('export.damagedModel', { part: 'projection' });
  }
  const clusters = clustersOf(rule, (projection?.axes ?? features).length);
  if (clusters === names.length) return model;
  throw new Problem('export.damagedModel', { part: clusters === null ? rule.kind : 'names' });
}
