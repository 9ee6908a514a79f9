// oxlint-disable clusterlens/no-method-names
import { summarize } from '../methods/shared/summary';
import type { Outcome } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import { boundsOf, rowOf } from '../core/matrix';
import type { Pace } from '../core/pace';
import { categoryOf, spellingsOf } from '../prepare/levels';
import type { Feature, Prepared } from '../prepare/prepared';
import type { Reading } from '../table/source';
import type { Table } from '../table/table';
import { literal, readingCode } from './python-reading';

export interface ScriptParts {
  table: Table;
  /** Null for generated data and samples, whose script reads the exported rows. */
  reading: Reading | null;
  prepared: Prepared;
  settings: FitSettings;
  outcome: Pick<Outcome, 'k' | 'labels' | 'centers' | 'sizes' | 'resolved'>;
}

interface Fitting {
  imports: string[];
  /** Sets `found` from `X`. */
  code: string;
  /** It only assigns rows to the app's centres, so it keeps the app's scaling to the last digit. */
  frozen?: boolean;
}

const SCALERS = { standard: 'StandardScaler', minmax: 'MinMaxScaler', robust: 'RobustScaler' };
const DISTANCES = 'from sklearn.metrics import pairwise_distances';

/** A script that prints each row's cluster. `availability` says which results have one. */
export async function pythonScript(parts: ScriptParts, pace: Pace): Promise<string> {
  const { table, reading, prepared, outcome } = parts;
  const fitting = await fittingOf(parts, pace);
  const preparing = preparingOf(prepared, fitting.frozen ?? false);
  return `"""Reproduces a Clusterlens result with pandas and scikit-learn.

Usage: python this_script.py [table] > labels.csv

Prints each row's number, from 1, and its cluster: -1 for noise, nothing for a row left out.
The rows that Clusterlens exports ("Rows with clusters") always serve as the table.
"""

import contextlib
import csv
import re
import sys

import numpy as np
import pandas as pd
${[...fitting.imports, ...preparing.imports].sort().join('\n')}

# Read the table.
${readingCode(table, reading)}


${preparing.code}

${fitting.code}

labels = pd.Series(found, index=features.index, dtype="Int64").reindex(cells.index)
pd.DataFrame({"row": cells.index + 1, "cluster": labels}).to_csv(sys.stdout, index=False, lineterminator="\\n")
sizes = np.bincount(found[found >= 0], minlength=${outcome.k}).tolist()
agreement = "as in" if sizes == ${literal(outcome.sizes)} else "which differ from those in"
print(f"Cluster sizes {sizes}, {agreement} Clusterlens.", file=sys.stderr)
`;
}

const LEVEL_FUNCTION = `def indicator(column, spellings, level, caseless, fill):
    """1 where the column holds this level, 0 where it holds another."""
    key = str.lower if caseless else str
    known = {key(spelling): name for spelling, name in reversed(spellings)}
    held = texts(column).map(lambda text: known.get(key(text), fill))
    return (held == level).astype(float).where(held.notna())


`;

function preparingOf({ features, resolved }: Prepared, frozen: boolean): Fitting {
  const { scale, omit } = resolved;
  if (scale === 'common' || scale === 'rows' || scale === 'sphere')
    throw new Error('This feature cannot be exported yet.');
  const positions = (test: (feature: Feature) => boolean): number[] =>
    features.flatMap((feature, j) => (test(feature) ? j : []));
  const numeric = positions(({ type }) => type === 'number');
  const logged = positions((feature) => feature.type === 'number' && feature.log);
  const imports: string[] = [];
  const lines = numeric.length < features.length ? [LEVEL_FUNCTION.trimEnd(), '', ''] : [];

  lines.push('# Prepare the features.');
  const columns = features.map((feature, j) => {
    if (feature.type === 'number') return `numbers(${literal(feature.column)})`;
    if (feature.type !== 'level') throw new Error('This feature cannot be exported yet.');
    const category = categoryOf(features, feature);
    const first = features.findIndex(({ column }) => column === feature.column);
    if (j === first) {
      const pairs = spellingsOf(category).map(([text, level]) =>
        literal([text, category.levels[level]]),
      );
      lines.push(`spellings_${first} = [${pairs.join(', ')}]`);
    }
    const rest = [feature.level, category.caseless, feature.fill].map(literal).join(', ');
    return `${literal(feature.weight)} * indicator(${literal(feature.column)}, spellings_${first}, ${rest})`;
  });
  lines.push(
    'features = pd.concat([',
    ...columns.map((code) => `    ${code},`),
    '], axis=1, ignore_index=True)',
  );

  if (omit.length > 0) {
    lines.push(
      `features = features.drop(index=[row - 1 for row in ${literal(omit)}])  # Left out by hand.`,
    );
  }
  lines.push(
    `features = features.${features[0].fill === null ? 'dropna()' : 'fillna(features.median())'}`,
  );
  lines.push('X = features.to_numpy(dtype=float, copy=True)');
  if (logged.length > 0) {
    lines.push(
      `logged = ${literal(logged)}`,
      'X[:, logged] = np.sign(X[:, logged]) * np.log1p(np.abs(X[:, logged]))',
    );
  }
  if (scale !== 'none' && numeric.length > 0) {
    if (frozen) {
      const offsets = features.map((feature) => (feature.type === 'number' ? feature.offset : 0));
      const spreads = features.map((feature) => (feature.type === 'number' ? feature.spread : 1));
      lines.push(
        `X = (X - ${literal(offsets)}) / ${literal(spreads)}  # As ${SCALERS[scale]} gives.`,
      );
    } else {
      imports.push(`from sklearn.preprocessing import ${SCALERS[scale]}`);
      lines.push(
        `numeric = ${literal(numeric)}`,
        `X[:, numeric] = ${SCALERS[scale]}().fit_transform(X[:, numeric])`,
      );
    }
  }
  return { imports, code: lines.join('\n') };
}

async function fittingOf(
  { prepared, settings, outcome }: ScriptParts,
  pace: Pace,
): Promise<Fitting> {
  const { algo, metric, eps, minPts, bandwidth, seeding, maxIter } = {
    ...settings,
    ...outcome.resolved,
  };
  if (algo === 'dbscan') {
    // Brute force, the choice for wide tables, loses precision far from the origin.
    const search = metric === 'cosine' ? '' : ', algorithm="kd_tree"';
    return {
      imports: ['from sklearn.cluster import DBSCAN'],
      code: `# Cluster.
found = DBSCAN(eps=${literal(eps)}, min_samples=${literal(minPts)}, metric=${literal(metric)}${search}).fit_predict(X)`,
    };
  }

  const matrix = { rows: outcome.k, dims: prepared.matrix.dims, values: outcome.centers };
  const rows = outcome.sizes.map((_, cluster) => `    ${literal([...rowOf(matrix, cluster)])},\n`);
  const centers = `# The centres that Clusterlens found, in the scaled space.\ncenters = np.array([\n${rows.join('')}], dtype=float)`;
  if (algo === 'meanshift') {
    return {
      imports: ['from sklearn.cluster import MeanShift', DISTANCES],
      code: `${centers}

model = MeanShift(bandwidth=${literal(bandwidth)}, bin_seeding=${literal(seeding === 'bins')}, max_iter=${maxIter})
try:
    model.fit(X)
except ValueError:  # No grid seed reaches a row.
    model.set_params(bin_seeding=False).fit(X)
# Number the modes as Clusterlens does.
found = pairwise_distances(model.cluster_centers_, centers, metric="sqeuclidean").argmin(axis=1)[model.labels_]`,
    };
  }
  if (metric === 'euclidean' && (await centersAreMeans(prepared, outcome, pace))) {
    return {
      imports: ['from sklearn.cluster import KMeans'],
      code: `${centers}

# Starting there gives the same optimum and the same cluster numbers.
found = KMeans(len(centers), init=centers, n_init=1, tol=0).fit_predict(X)`,
    };
  }
  return {
    frozen: true,
    imports: [DISTANCES],
    code: `${centers}

# KMeans would move these centres: it knows only Euclidean means, and runs to convergence.
# So each row goes to the nearest of them.
metric = ${literal(metric === 'euclidean' ? 'sqeuclidean' : metric)}
parts = np.array_split(X, 1 + len(X) // 10_000)
found = np.concatenate([pairwise_distances(part, centers, metric=metric).argmin(axis=1) for part in parts])`,
  };
}

/** False for a run that was stopped early, and for methods whose centres are not means. */
async function centersAreMeans(
  { matrix }: Prepared,
  { k, labels, centers }: ScriptParts['outcome'],
  pace: Pace,
): Promise<boolean> {
  const means = (await summarize(matrix, labels, k, pace)).centers;
  const { low, high } = boundsOf({ rows: k, dims: matrix.dims, values: centers });
  const reach = Math.hypot(...high.map((value, j) => value - low[j]));
  return k === 1 || centers.every((value, at) => Math.abs(value - means[at]) <= 1e-7 * reach);
}
