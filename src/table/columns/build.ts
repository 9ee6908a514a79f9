import type { Pace } from '../../core/pace';
import { type Message, message } from '../../messages/message';
import type { DecimalMark } from '../cells/numbers';
import type { Grid } from '../grid';
import { sampleRows, walkRows } from '../rows/body';
import type { Layout } from '../rows/layout';
import type { ReadOptions } from '../source';
import type { Column } from '../table';
import { expectedRows } from './grow';
import { columnNotices } from './notices';
import { NumberBuilder } from './number-builder';
import { decide, type Plan } from './tally';
import { WordBuilder } from './word-builder';

type Builder = NumberBuilder | WordBuilder;

interface Built {
  rows: number;
  columns: Column[];
  decimal: DecimalMark;
  ambiguousColumns: string[];
  notices: Message[];
}

/**
 * Reads each column as the sample suggests. No text is kept for numbers, so a column that the rest
 * of the file shows to be something else is read a second time.
 */
export async function buildColumns(
  grid: Grid,
  layout: Layout,
  options: ReadOptions,
  pace: Pace,
): Promise<Built> {
  const { headings } = layout;
  const chosen = new Map(options.types);
  const forced = headings.map(({ name }) => chosen.get(name));
  const dialect = { decimal: options.decimal, separator: grid.options.separator };
  const create = (plan: Plan, decimal: DecimalMark): Builder =>
    plan === 'words'
      ? new WordBuilder(decimal, options.missingMarkers)
      : new NumberBuilder(plan, options.missingMarkers);

  const sample = sampleRows(grid, layout);
  const sampled = headings.map((_, column) => {
    const builder = new NumberBuilder(options.decimal ?? '.', options.missingMarkers);
    builder.add(sample, column, 0);
    return builder.tally();
  });
  const guess = decide(sampled, forced, dialect);
  const builders = guess.plans.map((plan) => create(plan, guess.decimal));

  let rows = 0;
  const fill = (columns: number[], pacing: Pace): Promise<Message[]> => {
    rows = 0;
    return walkRows(
      grid,
      layout,
      (data, share) => {
        rows += data.rows.length;
        const expected = expectedRows(rows, share, headings.length);
        for (const column of columns) builders[column].add(data, column, expected);
      },
      pacing,
    );
  };
  const rowNotices = await fill([...headings.keys()], pace);

  const tallies = builders.map((builder) => builder.tally());
  const { decimal, plans, ambiguous } = decide(tallies, forced, dialect);
  builders.forEach((builder, column) => {
    if (forced[column] || !(builder instanceof NumberBuilder) || plans[column] === 'words') return;
    if (builder.holdsDates(headings[column].name))
      [plans[column], forced[column]] = ['words', 'date'];
  });
  const misread = [...headings.keys()].filter((column) => plans[column] !== builders[column].plan);
  for (const column of misread) builders[column] = create(plans[column], decimal);
  // Progress does not run backwards for the second reading.
  const quietly: Pace = {
    due: () => pace.due(),
    rest: () => pace.rest(),
    progress: () => {},
    signal: pace.signal,
  };
  if (misread.length > 0) await fill(misread, quietly);

  const columns: Column[] = [];
  for (const [column, builder] of builders.entries()) {
    const type = forced[column];
    columns.push(builder.finish(headings[column], type === 'number' ? undefined : type));
    if (pace.due()) await pace.rest();
  }
  const ambiguousColumns = ambiguous.map((column) => headings[column].name);
  const built = builders.map((builder, column) => ({
    name: headings[column].name,
    builder,
    tally: tallies[column],
    forced: forced[column] !== undefined,
  }));
  const notices = [...rowNotices, ...columnNotices(built, grid.records ?? false)];
  if (ambiguous.length > 0) {
    const key = decimal === ',' ? 'table.ambiguousComma' : 'table.ambiguousPoint';
    notices.unshift(message(key, { columns: ambiguousColumns.slice(0, 10) }));
  }
  return { rows, columns, decimal, ambiguousColumns, notices };
}
