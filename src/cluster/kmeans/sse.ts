import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';

const VALUES_PER_LOOK = 2 ** 17;

/** The squared Euclidean distances from rows to their centres, for fits that minimised another cost. */
export async function recountSse(
  { rows, dims, values }: Matrix,
  { labels, centers }: { labels?: Int32Array; centers: Float64Array },
  pace: Pace,
): Promise<number> {
  const rowsPerLook = Math.ceil(VALUES_PER_LOOK / dims);
  let sse = 0;
  for (let row = 0; row < rows; row++) {
    const center = (labels?.[row] ?? 0) * dims;
    for (let j = 0; j < dims; j++) sse += (values[row * dims + j] - centers[center + j]) ** 2;
    if (row % rowsPerLook === 0 && pace.due()) await pace.rest();
  }
  return sse;
}
