/** Points in the scaled space, row after row. Every value is finite. */
export interface Matrix {
  rows: number;
  dims: number;
  values: Float64Array;
}

export function rowOf({ dims, values }: Matrix, row: number): Float64Array {
  return values.subarray(row * dims, (row + 1) * dims);
}

export function takeRows(
  { dims, values }: Matrix,
  rows: ArrayLike<number>,
  taken: Float64Array = new Float64Array(rows.length * dims),
): Matrix {
  for (let i = 0; i < rows.length; i++) {
    const from = rows[i] * dims;
    for (let j = 0; j < dims; j++) taken[i * dims + j] = values[from + j];
  }
  return { rows: rows.length, dims, values: taken };
}

/** The least and greatest value of each dimension. */
export function boundsOf({ rows, dims, values }: Matrix): {
  low: Float64Array;
  high: Float64Array;
} {
  const low = new Float64Array(dims).fill(Infinity);
  const high = new Float64Array(dims).fill(-Infinity);
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < dims; j++, at++) {
      if (values[at] < low[j]) low[j] = values[at];
      if (values[at] > high[j]) high[j] = values[at];
    }
  }
  return { low, high };
}
