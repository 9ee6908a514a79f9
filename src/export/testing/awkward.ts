import { Random } from '../../core/random';
import { times, type Cells } from '../../prepare/testing/tables';

/** Columns whose names and cells mean something in one language or another. */
export function awkwardColumns(rows = 80): [string, Cells][] {
  const random = new Random(5);
  const numbers = (size: number, gap: number): Cells =>
    times(rows, (row) => (row % gap === 3 ? null : Math.round(size * random.normal()) / 10));
  const levels = ["O'Brien", 'back\\slash', '=1+1', '"""'];
  return [
    ['a"b', numbers(100, 17)],
    ['__proto__', numbers(1e12, 1000)],
    ["<a href=x>%{y}</a>'; --", numbers(1000, 23)],
    ['original', times(rows, (row) => (row % 19 === 5 ? null : levels[random.below(4)]))],
    ['Cluster', numbers(10, 1000)],
  ];
}
