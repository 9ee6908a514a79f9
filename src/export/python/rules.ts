import { toBase64 } from '@exodus/bytes/base64.js';
import { literal } from '../../core/python-literal';
import { isAnchor, logPeak } from '../../methods/apply-rule';
import type { NeighborsRule, Rule } from '../../methods/rule';
import { block } from './reading';

/** Each adds its terms in the app's order, so that near ties fall the same way. */
const COSTS = {
  euclidean: 'sum(((X - center) ** 2).T)',
  manhattan: 'sum(np.abs(X - center).T)',
  cosine: '-sum((X * (np.array(center) / (np.linalg.norm(center) or 1))).T)',
};

function costCode(metric: keyof typeof COSTS): string {
  return `def cost(X, center):
    """Orders the centres as their ${metric} distances do."""
    return ${COSTS[metric]}`;
}

const BY_CENTERS = `def assign(X):
    """Each row joins its nearest centre, and a tie goes to the lowest cluster."""
    return {"cluster": np.argmin([cost(X, center) for center in centers], axis=0)}`;

const BY_SPLITS = `def assign(X):
    """From the first split on, each row takes the side with the nearer centre."""
    found = np.zeros(len(X), dtype=int)
    waiting = {0: np.arange(len(X))}
    for index, (first, second) in enumerate(SPLITS):
        rows = waiting.pop(index)
        nearer = cost(X[rows], first["center"]) <= cost(X[rows], second["center"])
        for side, taken in (first, rows[nearer]), (second, rows[~nearer]):
            if "cluster" in side:
                found[taken] = side["cluster"]
            else:
                waiting[side["split"]] = taken
    return {"cluster": found}`;

const BY_GAUSSIANS = `def whitening(gaussian):
    """The inverse of the covariance's lower Cholesky factor. The model leaves out its zeros."""
    rows = gaussian["whitening"]
    return np.array([[0] * (j + 1 - len(row)) + row + [0] * (len(rows) - j - 1) for j, row in enumerate(rows)])


def assign(X):
    """Each row joins its most probable Gaussian."""
    logs = np.array([
        each["log_peak"] - (((X - each["mean"]) @ whitening(each).T) ** 2).sum(axis=1) / 2
        for each in GAUSSIANS
    ])
    return {"cluster": logs.argmax(axis=0), "probability": 1 / np.exp(logs - logs.max(axis=0)).sum(axis=0)}`;

const BY_NEIGHBORS = `def placed(X):
    """Cosine distance is half the squared distance between directions. A zero row gets an axis of its own."""
    if METRIC != "cosine":
        return X
    X = np.column_stack([X, ~X.any(axis=1)])
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def nearest(rows, points):
    """For each point, the first of its nearest rows, and their distance."""
    from sklearn.neighbors import KDTree

    tree = KDTree(rows, metric="manhattan" if METRIC == "manhattan" else "euclidean")
    gaps = tree.query(points)[0][:, 0]
    return np.array([tied.min() for tied in tree.query_radius(points, gaps * (1 + 1e-15))]), gaps


def assign(X):
    """A row that was clustered keeps its label. Any other joins the nearest anchor within the radius."""
    rows, points = placed(ROWS), placed(X)
    distinct = np.sort(np.unique(rows, axis=0, return_index=True)[1])
    same, gaps = nearest(rows[distinct], points)
    found = LABELS[distinct[same]]
    # Logarithms and cosines may differ from the app's in their last digit.
    new = gaps > 1e-12 * np.abs(rows).max()
    found[new] = -1
    anchors = distinct[ANCHORS[distinct]]
    if new.any() and len(anchors):
        anchor, gaps = nearest(rows[anchors], points[new])
        within = (gaps**2 / 2 if METRIC == "cosine" else gaps) <= RADIUS
        found[new] = np.where(within, LABELS[anchors[anchor]], -1)
    return {"cluster": found}`;

/** A multiple of 3, so that the pieces join into one Base64 text. */
const BYTES_PER_LINE = 3 * 1024;

function packed(array: Float64Array | Int32Array | Uint8Array, type: string): string {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  const lines: string[] = [];
  for (let from = 0; from < bytes.length; from += BYTES_PER_LINE) {
    lines.push(toBase64(bytes.subarray(from, from + BYTES_PER_LINE)));
  }
  return `np.frombuffer(base64.b64decode("""\n${lines.join('\n')}\n"""), "${type}")`;
}

function neighborsCode(rule: NeighborsRule): string {
  const { rows, labels, metric, radius } = rule;
  const anchors = Uint8Array.from(labels, (_, row) => Number(isAnchor(rule, row)));
  return `METRIC = ${literal(metric)}
RADIUS = ${radius === undefined ? 'np.inf' : literal(radius)}
# The rows that were clustered, scaled; their labels; and which of them new rows may join.
ROWS = ${packed(rows.values.subarray(0, rows.rows * rows.dims), '<f8')}.reshape(${rows.rows}, -1).copy()
LABELS = ${packed(labels, '<i4')}
ANCHORS = ${packed(anchors, '?')}`;
}

/** The part of the script that defines `assign(X)`. It may use `centers`. */
export function ruleCode(rule: Rule): string[] {
  switch (rule.kind) {
    case 'centers':
      return [costCode(rule.metric), BY_CENTERS];
    case 'splits':
      return [costCode(rule.metric), BY_SPLITS, `SPLITS = ${block(rule.splits)}`];
    case 'gaussians': {
      const gaussians = rule.gaussians.map((each) => ({ ...each, log_peak: logPeak(each) }));
      return [BY_GAUSSIANS, `GAUSSIANS = ${block(gaussians)}`];
    }
    case 'neighbors':
      return [BY_NEIGHBORS, neighborsCode(rule)];
  }
}
