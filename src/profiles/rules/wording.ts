import { group } from 'd3-array';
import { type Message, message } from '../../messages/message';
import { clockText, type Measure } from '../../table/notation';
import { amountText } from '../amounts';
import type { Condition } from './conditions';

/** A column that a rule may use. */
export interface RuleColumn {
  name: string;
  kind: 'number' | 'rank' | 'category';
  /** A number, a rank from 1 among `levels`, or a place in them. NaN is missing. */
  cellAt: (tableRow: number) => number;
  levels: string[];
  measure?: Measure;
}

// A bound is shown with every digit, so that the counts are true of the rule as it reads.
const exact = new Intl.NumberFormat('en', { maximumSignificantDigits: 21, useGrouping: 'min2' });
const inFull = (value: number): string => exact.format(value);

function phraseFor({ name: column, kind, levels, measure }: RuleColumn, on: Condition[]): Message {
  const valuesOf = (test: Condition['test']): number[] =>
    on.filter((each) => each.test === test).map(({ value }) => value);
  if (kind === 'category') {
    const test = valuesOf('is').length > 0 ? 'is' : 'not';
    const named = valuesOf(test).map((code) => levels[code]);
    return message(`clusters.rule.${test}`, { column, level: named });
  }
  const [low, high] = [Math.max(...valuesOf('over')), Math.min(...valuesOf('under'))];
  const form = high === Infinity ? 'over' : low === -Infinity ? 'under' : 'between';
  if (kind === 'rank') {
    const [least, most] = [levels[low] ?? levels[0], levels[high - 2] ?? levels.at(-1)];
    if (least === most) return message('clusters.rule.is', { column, level: least });
    return message(`clusters.rule.rank.${form}`, { column, least, most });
  }
  const text = (value: number): string => {
    if (!Number.isFinite(value)) return '';
    return measure?.duration ? clockText(value) : amountText(value, measure, inFull);
  };
  return message(`clusters.rule.${form}`, { column, low: text(low), high: text(high) });
}

/** Such as "income over 70 and score under 40", in the order of `columns`. */
export function wordRule(columns: RuleColumn[], conditions: Condition[]): Message {
  const inOrder = conditions.toSorted((a, b) => a.column - b.column);
  return [...group(inOrder, ({ column }) => column)]
    .map(([column, on]) => phraseFor(columns[column], on))
    .reduce((first, second) => message('clusters.rule.and', { first, second }));
}
