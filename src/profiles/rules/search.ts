import { greatest } from 'd3-array';
import { type Condition, fitOf, passes } from './conditions';

const MOST_CONDITIONS = 4;
const MOST_COLUMNS = 3;
/** A condition must improve the fit by this much to be worth reading. */
const LEAST_GAIN = 0.02;
/** A rounder bound may cost this much of the fit. */
const ROUNDING_LOSS = 0.004;
/** It may lie this far from the cluster, as a share of the range of the column's middle 80%. */
const ROUNDING_REACH = 0.1;
/** The best first condition need not lead to the best rule, so several are tried. */
const STARTS = 3;
/** Of two conditions that fit alike, “is” beats “is not”, and a column in use beats a new one. */
const TIE = 1e-9;

export interface SampledColumn {
  /** One per sampled row. NaN is missing. */
  cells: Float64Array;
  /** The rows that have a cell, by ascending cell. */
  order: Int32Array;
  kind: 'number' | 'rank' | 'category';
}

/** For each sampled row, how many rows of the cluster it stands for, and how many others. */
export interface Target {
  columns: SampledColumn[];
  own: Float64Array;
  others: Float64Array;
  size: number;
}

interface Fitted {
  conditions: Condition[];
  fit: number;
}

function rowsPassing({ columns, own }: Target, conditions: Condition[]): Uint8Array {
  const passing = new Uint8Array(own.length).fill(1);
  for (const condition of conditions) {
    const { cells } = columns[condition.column];
    for (let row = 0; row < cells.length; row++) {
      if (passing[row] && !passes(cells[row], condition)) passing[row] = 0;
    }
  }
  return passing;
}

function fitted(target: Target, conditions: Condition[]): Fitted {
  const passing = rowsPassing(target, conditions);
  let [own, others] = [0, 0];
  for (let row = 0; row < passing.length; row++) {
    own += passing[row] * target.own[row];
    others += passing[row] * target.others[row];
  }
  return { conditions, fit: fitOf(own, others, target.size) };
}

/** The best condition on one column for the rows that pass so far. It sweeps the cells in order. */
function bestOn(target: Target, column: number, passing: Uint8Array): [Condition, number] | null {
  const { cells, order, kind } = target.columns[column];
  const rows = order.filter((row) => passing[row] === 1);
  let [allOwn, allOthers] = [0, 0];
  for (const row of rows) {
    allOwn += target.own[row];
    allOthers += target.others[row];
  }
  let best: [Condition, number] | null = null;
  const offer = (test: Condition['test'], value: number, own: number, others: number): void => {
    const fit = fitOf(own, others, target.size) - (test === 'not' ? TIE : 0);
    if (!best || fit > best[1]) best = [{ column, test, value }, fit];
  };
  let [own, others] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    own += target.own[rows[at]];
    others += target.others[rows[at]];
    const cell = cells[rows[at]];
    const next = at + 1 < rows.length ? cells[rows[at + 1]] : NaN;
    if (next === cell) continue;
    if (kind === 'category') {
      offer('is', cell, own, others);
      offer('not', cell, allOwn - own, allOthers - others);
      own = others = 0;
    } else if (next > cell) {
      offer('under', next, own, others);
      offer('over', cell, allOwn - own, allOthers - others);
    }
  }
  return best;
}

/** The rule with one more condition: one for each column that it may use, best first. */
function extensions(target: Target, conditions: Condition[]): Fitted[] {
  const passing = rowsPassing(target, conditions);
  const used = new Set(conditions.map(({ column }) => column));
  const merit = (rule: Fitted): number =>
    rule.fit + (used.has(rule.conditions.at(-1)!.column) ? TIE : 0);
  return [...(used.size < MOST_COLUMNS ? target.columns.keys() : used)]
    .flatMap((column) => {
      const best = bestOn(target, column, passing);
      return best ? { conditions: [...conditions, best[0]], fit: best[1] } : [];
    })
    .sort((a, b) => merit(b) - merit(a));
}

/** Chooses each condition again in the light of the others, oldest first. */
function revised(target: Target, start: Fitted): Fitted {
  let rule = start;
  for (const condition of start.conditions) {
    const rest = rule.conditions.filter((other) => other !== condition);
    const [better] = extensions(target, rest);
    if (better?.fit > rule.fit + TIE) rule = better;
  }
  return rule;
}

const worth = ({ conditions, fit }: Fitted): number => fit - LEAST_GAIN * conditions.length;

/** Grows to full length, since two bounds may help only together, and keeps the worthiest stage. */
function grown(target: Target, start: Fitted): Fitted {
  const stages = [start];
  for (let rule = start; rule.conditions.length < MOST_CONDITIONS && rule.fit < 1;) {
    const [longer] = extensions(target, rule.conditions);
    if (!longer) break;
    rule = revised(target, longer);
    stages.push(rule);
  }
  return greatest(stages, worth)!;
}

function pruned(target: Target, rule: Fitted): Fitted {
  if (rule.conditions.length === 1) return rule;
  const shorter = rule.conditions.map((_each, at) =>
    fitted(target, rule.conditions.toSpliced(at, 1)),
  );
  const best = greatest(shorter, worth)!;
  return worth(best) >= worth(rule) ? pruned(target, best) : rule;
}

/** Numbers around a value, roundest first. For 69, the steps are 100, 50, 10, 5 and so on. */
function* roundNumbersNear(value: number): Generator<number> {
  const top = Math.ceil(Math.log10(Math.abs(value) || 1));
  for (let power = top; power > top - 15; power--) {
    for (const step of [10 ** power, 10 ** power / 2]) {
      const nearest = Math.round(value / step);
      for (const steps of [nearest, nearest - 1, nearest + 1]) {
        yield Number((steps * step).toPrecision(15));
      }
    }
  }
}

/** Moves each bound to a round number near the cluster's edge, even where a wide gap lies beyond. */
function rounded(target: Target, start: Fitted): Fitted {
  const passing = rowsPassing(target, start.conditions);
  const isInside = (row: number): boolean => passing[row] === 1 && target.own[row] > 0;
  let rule = start;
  start.conditions.forEach((condition, at) => {
    const { kind, cells, order } = target.columns[condition.column];
    if (kind !== 'number') return;
    const edge =
      cells[(condition.test === 'over' ? order.find(isInside) : order.findLast(isInside)) ?? 0];
    const decile = (tenths: number): number =>
      cells[order[Math.floor((tenths * order.length) / 10)]];
    const whole = order.every((row) => Number.isInteger(cells[row]));
    const reach = Math.max(ROUNDING_REACH * (decile(9) - decile(1)), whole ? 1 : 0);
    for (const value of roundNumbersNear(edge)) {
      if (Math.abs(value - edge) > reach || (whole && !Number.isInteger(value))) continue;
      const rounder = fitted(target, rule.conditions.with(at, { ...condition, value }));
      if (rounder.fit < rule.fit - ROUNDING_LOSS) continue;
      rule = rounder;
      break;
    }
  });
  return rule;
}

/** A few conditions that together pick out the cluster, with round bounds. None if no column varies. */
export function searchRule(target: Target): Condition[] {
  const starts = extensions(target, []).slice(0, STARTS);
  const rules = starts.map((start) => pruned(target, grown(target, start)));
  const best = greatest(rules, worth);
  return best ? rounded(target, best).conditions : [];
}
