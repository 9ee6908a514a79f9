import { inBlocks } from '../../core/blocks';
import type { Pace } from '../../core/pace';
import type { Message } from '../../messages/message';
import { NOISE } from '../../methods/run';
import { cached, columnFinder } from '../../prepare/columns';
import { byColumn, ranksOf } from '../../prepare/orders';
import { type Column, measureOf } from '../../table/table';
import { type Clustered, groupingOf } from '../groups';
import type { Profile } from '../profile';
import { sampleGroups } from '../sample';
import { type Condition, fitOf, passes } from './conditions';
import { type SampledColumn, searchRule } from './search';
import { type RuleColumn, wordRule } from './wording';

const SAMPLED_ROWS = 6000;
const LEAST_SAMPLED_A_GROUP = 60;
/** A rule may use the columns that separate all clusters best, and those where its own stands out. */
const BEST_COLUMNS = 5;
const OWN_COLUMNS = 7;
/** A rule that fits worse is wrong more often than it is right. */
const LEAST_FIT = 2 / 3;

export interface ClusterRule {
  text: Message;
  /** Of all rows used: those of the cluster that meet it, and the others that do. */
  own: number;
  others: number;
}

function ruleColumn(column: Column, order: string[] | undefined): RuleColumn {
  const { name } = column;
  if (order?.length) {
    const { values } = ranksOf(column, order);
    return { name, kind: 'rank', levels: order, cellAt: (row) => values[row] };
  }
  if (column.type === 'number') {
    const { values } = column;
    const measure = measureOf(column);
    return { name, kind: 'number', levels: [], measure, cellAt: (row) => values[row] };
  }
  const { codes, levels } = column;
  return { name, kind: 'category', levels, cellAt: (row) => (codes[row] < 0 ? NaN : codes[row]) };
}

/** Null for noise, a lone cluster, and one that no short rule fits. */
export type RuleFinder = (cluster: number, pace: Pace) => Promise<ClusterRule | null>;

/** Rules are sought on a sample, among the columns used, and then counted on every row. */
export function ruleFinder(clustered: Clustered, profile: Profile): RuleFinder {
  const { table, prepared, run } = clustered;
  const { tableRows } = prepared;
  const { labels } = run;
  const orders = byColumn(prepared.resolved.order);
  const { rows, weights } = sampleGroups(
    groupingOf(clustered),
    SAMPLED_ROWS,
    LEAST_SAMPLED_A_GROUP,
  );
  const sampled = cached((column: Column): RuleColumn & SampledColumn => {
    const described = ruleColumn(column, orders.get(column.name));
    const cells = Float64Array.from(rows, (row) => described.cellAt(tableRows[row]));
    const order = Int32Array.from(cells.keys())
      .filter((at) => !Number.isNaN(cells[at]))
      .sort((a, b) => cells[a] - cells[b]);
    return { ...described, cells, order };
  });

  function columnsFor(place: number): Column[] {
    const used = profile.columns.filter((column) => column.used);
    const own = used.toSorted((a, b) => Math.abs(b.scores[place]) - Math.abs(a.scores[place]));
    const offered = [...used.slice(0, BEST_COLUMNS), ...own.slice(0, OWN_COLUMNS)];
    const chosen = new Set(offered.map(({ name }) => columnFinder(table)(name)));
    return table.columns.filter((column) => chosen.has(column));
  }

  async function countPassing(
    cluster: number,
    tests: [RuleColumn, Condition][],
    pace: Pace,
  ): Promise<{ own: number; others: number }> {
    const counts = { own: 0, others: 0 };
    await inBlocks(labels.length, tests.length, pace, (from, to) => {
      for (let row = from; row < to; row++) {
        let at = 0;
        while (at < tests.length && passes(tests[at][0].cellAt(tableRows[row]), tests[at][1])) at++;
        if (at === tests.length) counts[labels[row] === cluster ? 'own' : 'others']++;
      }
    });
    return counts;
  }

  return async (cluster, pace) => {
    const size = run.sizes[cluster];
    if (cluster === NOISE || size === 0 || size === labels.length) return null;
    if (pace.due()) await pace.rest();
    const place = profile.groups.findIndex((group) => group.cluster === cluster);
    const columns = columnsFor(place).map(sampled);
    const conditions = searchRule({
      columns,
      size,
      own: weights.map((weight, at) => (labels[rows[at]] === cluster ? weight : 0)),
      others: weights.map((weight, at) => (labels[rows[at]] === cluster ? 0 : weight)),
    });
    if (conditions.length === 0) return null;
    const tests = conditions.map((each): [RuleColumn, Condition] => [columns[each.column], each]);
    const { own, others } = await countPassing(cluster, tests, pace);
    if (fitOf(own, others, size) < LEAST_FIT) return null;
    return { text: wordRule(columns, conditions), own, others };
  };
}
