// Lloyd's algorithm as a textbook gives it, sharing no code with the product.

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const length = (point) => Math.sqrt(sum(point.map((x) => x * x)));

const costs = {
  euclidean: (a, b) => sum(a.map((x, j) => (x - b[j]) * (x - b[j]))),
  manhattan: (a, b) => sum(a.map((x, j) => Math.abs(x - b[j]))),
  cosine: (a, b) => 1 - (sum(a.map((x, j) => x * b[j])) / length(a) / length(b) || 0),
};

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const mean = (points) => points[0].map((_, j) => sum(points.map((p) => p[j])) / points.length);
const unit = (point) => point.map((x) => x / (length(point) || 1));

const middles = {
  euclidean: mean,
  manhattan: (points) => points[0].map((_, j) => median(points.map((p) => p[j]))),
  cosine: (points) => unit(mean(points.map(unit))),
};

export function plainNearest(points, centers, metric = 'euclidean') {
  return points.map((point) => {
    const gaps = centers.map((center) => costs[metric](point, center));
    return gaps.indexOf(Math.min(...gaps));
  });
}

export function plainSse(points, centers, labels) {
  return sum(points.map((point, row) => costs.euclidean(point, centers[labels[row]])));
}

export function plainLloyd(points, start, { metric = 'euclidean', maxIter = 300 } = {}) {
  let centers = start;
  let before = [];
  let iterations = 0;
  while (iterations < maxIter) {
    iterations++;
    const labels = plainNearest(points, centers, metric);
    const empty = [...centers.keys()].filter((c) => !labels.includes(c));
    if (empty.length === 0 && labels.every((label, row) => label === before[row])) break;
    before = [...labels];

    const gaps = points.map((point, row) => costs[metric](point, centers[labels[row]]));
    const furthest = [...points.keys()].filter((row) => gaps[row] > 0);
    furthest.sort((a, b) => gaps[b] - gaps[a]);
    furthest.slice(0, empty.length).forEach((row, i) => (labels[row] = empty[i]));

    const next = centers.map((center, c) => {
      const members = points.filter((_, row) => labels[row] === c);
      return members.length > 0 ? middles[metric](members) : center;
    });
    const still = next.every((center, c) => center.every((x, j) => x === centers[c][j]));
    centers = next;
    if (still) break;
  }
  return { centers, iterations, labels: plainNearest(points, centers, metric) };
}
