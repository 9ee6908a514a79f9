/** A bound on one column. `is` and `not` compare a category's codes. */
export interface Condition {
  /** A place among the columns on offer. */
  column: number;
  test: 'over' | 'under' | 'is' | 'not';
  value: number;
}

/** A missing cell is NaN, and passes no test. */
export function passes(cell: number, { test, value }: Condition): boolean {
  if (test === 'over') return cell > value;
  if (test === 'under') return cell < value;
  return test === 'is' ? cell === value : cell !== value && !Number.isNaN(cell);
}

/** The F1 score: the harmonic mean of a rule's precision and recall. */
export function fitOf(own: number, others: number, size: number): number {
  return (2 * own) / (size + own + others);
}
