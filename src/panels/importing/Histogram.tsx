import type { ReactNode } from 'react';
import type { ColumnSummary } from '../../prepare/summary';

/** A number column's shape, or a category's commonest values, at the size of a word. */
export function Histogram({ column }: { column: ColumnSummary }): ReactNode {
  const counts =
    column.histogram ??
    (column.type === 'category' ? column.top?.map(({ count }) => count) : null) ??
    [];
  const tallest = Math.max(...counts);
  const bars = counts.map((count, bin) =>
    count > 0 ? `M${bin} 1v${-Math.max(0.08, count / tallest)}h0.8V1z` : '',
  );
  return (
    <svg
      className="histogram"
      viewBox={`0 0 ${Math.max(counts.length, 5)} 1`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={bars.join('')} />
    </svg>
  );
}
