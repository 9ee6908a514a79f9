import { flatOut } from '../../core/pace';
import { prepareWith } from '../../prepare/testing/tables';
import { readTable } from '../../table/read';
import { buildModel } from '../model';

export const numberFeature = (column, rest = {}) => ({
  type: 'number',
  column,
  log: false,
  fill: null,
  offset: 0,
  spread: 1,
  ...rest,
});

export const modelOf = (features, centers, rest = {}) => ({
  groups: null,
  features,
  mostMissing: null,
  projection: null,
  rule: { kind: 'centers', metric: 'euclidean', centers },
  names: centers.map(String),
  missingMarkers: [],
  columnMarkers: [],
  notations: [],
  ...rest,
});

/** A file, read and prepared without scaling, and a model of it with these centres. */
export async function resultOf(text, centers, { name = 'my.data.csv', ...settings } = {}) {
  const file = { name, bytes: new Blob([text]) };
  const { table, reading } = await readTable(file, {}, flatOut);
  const prepared = await prepareWith(table, { scale: 'none', ...settings });
  const rule = { kind: 'centers', metric: 'euclidean', centers };
  const names = centers.map(String);
  const model = buildModel({ table, source: { reading }, prepared, run: { rule }, names });
  return { table, source: { file, reading }, matrix: prepared.matrix, model };
}
