import type { Column, NumberColumn, Table } from '../table/table';
import { scaleOf } from './answers';
import { cached, numberColumn } from './columns';
import { categoryWith, levelFinder } from './levels';
import type { Order } from './prepared';

const MOST_ANSWERS = 15;
/** Two values are the same distance apart in any order. */
const LEAST_ANSWERS = 3;

/** The levels from low to high, with one spelling of each. */
function inOrder(scores: [level: string, score: number][]): [string, number][] {
  const distinct = new Map(scores.map((entry) => [entry[0].toLowerCase(), entry]));
  return [...distinct.values()].sort((a, b) => a[1] - b[1]);
}

/** For each column of ordered answers in words, its scale from low to high. */
export const answerOrders = cached((table: Table): Map<string, string[]> => {
  const families = new Map<string, { name: string; scores: [string, number][] }[]>();
  for (const column of table.columns) {
    if (column.type !== 'category' && column.type !== 'text') continue;
    const scale = column.levels.length <= MOST_ANSWERS && scaleOf(column.levels);
    if (!scale) continue;
    if (!families.has(scale.family)) families.set(scale.family, []);
    families.get(scale.family)!.push({ name: column.name, scores: [...scale.scores] });
  }

  const orders = new Map<string, string[]>();
  for (const members of families.values()) {
    // Questions share a scale, though some answer may never have been given to one of them.
    const shared = inOrder(members.flatMap(({ scores }) => scores));
    const isOneScale = new Set(shared.map(([, score]) => score)).size === shared.length;
    for (const { name, scores } of members) {
      const levels = (isOneScale ? shared : inOrder(scores)).map(([level]) => level);
      if (levels.length >= LEAST_ANSWERS) orders.set(name, levels);
    }
  }
  return orders;
});

/** An order to start from: that of the answers' scale, or else by their numbers and letters. */
export function firstOrder(levels: string[]): string[] {
  const scale = scaleOf(levels);
  if (scale) return inOrder([...scale.scores]).map(([level]) => level);
  return levels.toSorted(new Intl.Collator('en', { numeric: true }).compare);
}

/** One entry for each scale, as the settings hold them. */
export function byScale(orders: Iterable<[column: string, levels: string[]]>): Order[] {
  const scales = new Map<string, Order>();
  for (const [column, levels] of orders) {
    const key = JSON.stringify(levels);
    if (!scales.has(key)) scales.set(key, { columns: [], levels });
    scales.get(key)!.columns.push(column);
  }
  return [...scales.values()];
}

/** Each ordered column's levels. Of two entries for a column, the later wins. */
export function byColumn(orders: Order[]): Map<string, string[]> {
  return new Map(orders.flatMap(({ columns, levels }) => columns.map((name) => [name, levels])));
}

/** The column as each cell's place among the levels, from 1. */
export function ranksOf(column: Column, levels: string[]): NumberColumn {
  const levelOf = levelFinder(categoryWith({ column: column.name, levels, fill: null }));
  const rankOf = (cell: number | string): number => levelOf(cell) + 1 || NaN;
  let values: Float64Array;
  if (column.type === 'number') {
    values = column.values.map(rankOf);
  } else {
    const ranks = column.levels.map(rankOf);
    values = new Float64Array(column.codes).map((code) => (code < 0 ? NaN : ranks[code]));
  }
  return numberColumn(column, values);
}
