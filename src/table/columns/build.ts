import { type Pace, withoutProgress } from '../../core/pace';
import type { Message } from '../../messages/message';
import { MissingMarkers } from '../cells/missing';
import type { DecimalMark } from '../cells/numbers';
import type { Grid } from '../grid';
import { type Leftovers, sampleRows, walkRows } from '../rows/body';
import type { Layout } from '../rows/layout';
import type { ReadOptions, SkippedRow } from '../source';
import type { Column } from '../table';
import { areDurations } from './clocks';
import { expectedRows } from './grow';
import { decide, type Decision, hintsOf, type Plan } from './marks';
import { type BuiltColumn, columnNotices } from './notices';
import { NumberBuilder } from './number-builder';
import { settleUnits, type Units } from './units';
import { wishesOf } from './wishes';
import { WordBuilder } from './word-builder';

type Builder = NumberBuilder | WordBuilder;

interface Built {
  rows: number;
  columns: Column[];
  decimal: DecimalMark;
  ambiguousColumns: string[];
  notices: Message[];
  skipped: SkippedRow[];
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
  const { firstRelease } = options;
  const wishes = wishesOf(grid, layout, options);
  const shared = {
    '.': new MissingMarkers(options.missingMarkers, '.', firstRelease),
    ',': new MissingMarkers(options.missingMarkers, ',', firstRelease),
  };
  const create = (column: number, plan: Plan, decimal: DecimalMark): Builder => {
    const mark = plan === 'words' ? decimal : plan;
    const { markers } = wishes[column];
    const missing = markers.length
      ? new MissingMarkers([...shared[mark].extra, ...markers], mark, firstRelease)
      : shared[mark];
    return plan === 'words' ? new WordBuilder(mark, missing) : new NumberBuilder(mark, missing);
  };

  const sample = sampleRows(grid, layout);
  const hints = headings.map((_, column) => hintsOf(sample.rows.map((row) => row[column])));
  function judge(builders: Builder[]) {
    const censuses = builders.map((builder) => builder.census());
    const flags = censuses.some(({ forms }) =>
      forms.some(({ meaning }) => meaning?.flag === 'sure'),
    );
    const units = censuses.map((census, column) => {
      const { type, remembered, surroundings } = wishes[column];
      const forced = type === 'number';
      const durations = forced || (census.forms.length > 1 && areDurations(census, surroundings()));
      return settleUnits(census, { forced, durations, flags, remembered, firstRelease });
    });
    const evidence = units.map(({ tally }, column) => ({
      ...hints[column],
      tally,
      forced: wishes[column].type,
      remembered: wishes[column].remembered?.decimal,
    }));
    const dialect = { decimal: options.decimal, separator: grid.options.separator, firstRelease };
    return { censuses, units, ...decide(evidence, dialect) };
  }

  const mark = options.decimal ?? '.';
  const guess: Decision = judge(
    headings.map((_, column) => {
      const builder = create(column, mark, mark);
      builder.add(sample, column, 0);
      return builder;
    }),
  );
  const builders = guess.plans.map((plan, column) => create(column, plan, guess.decimal));

  let rows = 0;
  const fill = (columns: number[], pacing: Pace): Promise<Leftovers> => {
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
  const leftovers = await fill([...headings.keys()], pace);

  const judged = judge(builders);
  const { decimal, plans, ambiguous, numerals } = judged;
  const types = wishes.map(({ type }) => type);
  builders.forEach((builder, column) => {
    if (types[column] || !(builder instanceof NumberBuilder) || plans[column] === 'words') return;
    const { unit, duration } = judged.units[column];
    if (!unit && !duration && builder.holdsDates(headings[column].name))
      [plans[column], types[column]] = ['words', 'date'];
  });
  const misread = [...headings.keys()].filter((column) => plans[column] !== builders[column].plan);
  for (const column of misread) builders[column] = create(column, plans[column], decimal);
  // Progress does not run backwards for the second reading.
  if (misread.length > 0) await fill(misread, withoutProgress(pace));
  // A new builder numbers its forms afresh.
  const { censuses, units } = misread.some((column) => plans[column] !== 'words')
    ? judge(builders)
    : judged;

  const finish = (builder: Builder, index: number, settled: Units): Column => {
    const type = types[index];
    if (builder instanceof NumberBuilder)
      return builder.finish(headings[index], settled, firstRelease);
    return builder.finish(headings[index], type === 'number' ? undefined : type, !firstRelease);
  };
  const built: BuiltColumn[] = [];
  for (const [index, builder] of builders.entries()) {
    built.push({
      column: finish(builder, index, units[index]),
      builder,
      census: censuses[index],
      units: units[index],
      wishes: wishes[index],
      forced: types[index] !== undefined,
      ambiguous: ambiguous.has(index),
      numerals: numerals.has(index),
    });
    if (pace.due()) await pace.rest();
  }
  const { first, rest } = columnNotices(built, decimal, grid.records ?? false);
  return {
    rows,
    columns: built.map(({ column }) => column),
    decimal,
    ambiguousColumns: [...ambiguous].map((column) => headings[column].name),
    notices: [...first, ...leftovers.notices, ...rest],
    skipped: leftovers.skipped,
  };
}
