import type { Reduction } from '../embeddings/reduction';
import type { CompactRule, Rule } from '../methods/rule';
import type { Outcome } from '../methods/run';
import { type Groups, groupsOf, isGrouped } from '../prepare/groups';
import type { Feature, Prepared } from '../prepare/prepared';
import type { Notation } from '../table/notation';
import type { Reading, ReadOptions } from '../table/source';
import type { Table } from '../table/table';

/** The clustered point is `axes` times the scaled point less `mean`. */
export interface Projection {
  mean: number[];
  axes: number[][];
}

/** All that it takes to give the rows of another table their clusters. */
export interface Model<Kind extends Rule = Rule> {
  /** How the table first becomes one row per ID. The features then name its totals. */
  groups: Groups | null;
  features: Feature[];
  /** A row that lacks more of the features' columns than this is left out. */
  mostMissing: number | null;
  projection: Projection | null;
  rule: Kind;
  /** One per cluster. */
  names: string[];
  /** Cell texts that the user declared missing, everywhere and in one column. */
  missingMarkers: string[];
  columnMarkers: [column: string, marker: string][];
  /** How the number columns were written. */
  notations: [column: string, notation: Notation][];
}

/** A model that holds no rows of the data. */
export type CompactModel = Model<CompactRule>;

export function isCompact(model: Model): model is CompactModel {
  return model.rule.kind !== 'neighbors';
}

/** The columns that the features are made from, each once. */
export function featureColumns(features: Feature[]): string[] {
  return [...new Set(features.map(({ column }) => column))];
}

/** The columns that a table must have. */
export function neededColumns({ groups, features }: Pick<Model, 'groups' | 'features'>): string[] {
  if (!groups) return featureColumns(features);
  return [...new Set([groups.column, ...groups.totals.flatMap(({ of }) => of ?? [])])];
}

/** The table as its file has it, before any grouping. */
export function fileTable(table: Table): Table {
  return isGrouped(table) ? table.ungrouped : table;
}

/** No formula leads to a UMAP layout, so a new row goes with the row nearest to it by its features. */
function placing(
  { rule, labels }: Pick<Outcome, 'rule' | 'labels'>,
  reduction: Reduction | undefined,
): Pick<Model, 'projection' | 'rule'> {
  if (!reduction) return { projection: null, rule };
  const { step, source: rows } = reduction;
  if (step.type === 'project') return { projection: { mean: step.mean, axes: step.axes }, rule };
  return { projection: null, rule: { kind: 'neighbors', metric: 'euclidean', rows, labels } };
}

export function buildModel(parts: {
  table: Table;
  source: { reading: Reading } | null;
  prepared: Pick<Prepared, 'features' | 'mostMissing'>;
  reduction?: Reduction;
  run: Pick<Outcome, 'rule' | 'labels'>;
  names: string[];
}): Model {
  const { table, source, prepared, reduction, run, names } = parts;
  const options = source?.reading.options ?? {};
  const { features, mostMissing } = prepared;
  const planned = groupsOf(table);
  const clustered = new Set(featureColumns(features));
  const groups = planned && {
    ...planned,
    totals: planned.totals.filter(({ name }) => clustered.has(name)),
  };
  const used = new Set(neededColumns({ groups, features }));
  return {
    groups,
    features,
    mostMissing,
    ...placing(run, reduction),
    names,
    missingMarkers: options.missingMarkers ?? [],
    columnMarkers: options.columnMarkers?.filter(([column]) => used.has(column)) ?? [],
    notations: fileTable(table).columns.flatMap((column): Model['notations'] =>
      column.type === 'number' && column.notation && used.has(column.name)
        ? [[column.name, column.notation]]
        : [],
    ),
  };
}

/** Reads another file's cells as the clustered file's were read, unless a decimal mark is chosen. */
export function readOptionsOf(model: Model, chosen: ReadOptions = {}): ReadOptions {
  return {
    ...chosen,
    missingMarkers: [...model.missingMarkers, ...(chosen.missingMarkers ?? [])],
    columnMarkers: model.columnMarkers,
    notations: chosen.decimal ? [] : model.notations,
  };
}
