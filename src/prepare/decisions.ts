import { message, type MessageKey, type MessageParams } from '../messages/message';
import { isRecentDayNumber } from '../table/cells/numeric-dates';
import type { Column, ColumnType } from '../table/table';
import type { Chosen } from './choose-columns';
import type { ChosenRows } from './choose-rows';
import { shortList } from './columns';
import { groupsOf } from './groups';
import { wholeRange } from './not-measured';
import { byScale } from './orders';
import {
  type Decision,
  type FeatureSettings,
  NO_COLUMNS,
  type Places,
  type Remedy,
  type Resolved,
} from './prepared';
import { reasonsOf } from './roles';

// One line for each thing that was done to the table or is on offer, with the button that changes it.

interface Facts {
  settings: FeatureSettings;
  chosen: Chosen;
  rows: ChosenRows;
  resolved: Resolved;
  places: Places | null;
  series: string[] | null;
  repeated: { column: string; groups: number } | null;
}

type Button = [label: MessageKey, change: Remedy['change']];
type Line = Decision | false | null;

const NAMES_IN_A_LINE = 3;
/** A row needs more values than this to have a shape worth comparing. */
const LEAST_SHAPE = 3;

function line(key: MessageKey, params: MessageParams, ...buttons: Button[]): Decision {
  const remedies = buttons.map(([label, change]) => ({ label: message(label), change }));
  return { ...message(key, params), remedies };
}

/** A line about some columns, or none when there are none. */
function about(names: string[], key: MessageKey, ...buttons: Button[]): Line {
  const params = { columns: shortList(names, NAMES_IN_A_LINE) };
  return names.length > 0 && line(key, params, ...buttons);
}

const namesOf = (columns: Column[]): string[] => columns.map(({ name }) => name);

export function decisionsOf(facts: Facts): Decision[] {
  const lines = [
    ...aboutGroups(facts),
    ...offers(facts),
    ...aboutColumns(facts),
    ...aboutScaling(facts),
    ...aboutRows(facts),
  ];
  return lines.filter((each) => !!each);
}

function aboutGroups({ chosen, repeated }: Facts): Line[] {
  const groups = groupsOf(chosen.table);
  return [
    groups &&
      line('features.grouped', { column: groups.column }, ['features.ungroup', { group: null }]),
    repeated && line('features.repeats', repeated, ['features.group', { group: repeated.column }]),
  ];
}

function aboutRows({ chosen, rows, resolved }: Facts): Line[] {
  const leaveOut: Button = ['features.drop', { missing: 'drop' }];
  const hasLevels = chosen.columns.some(({ type, missing }) => type !== 'number' && missing > 0);
  const filled =
    resolved.fill === 'neighbours'
      ? line(
          'features.interpolated',
          { count: rows.filled },
          ['features.useMedian', { fill: 'median' }],
          leaveOut,
        )
      : line(
          hasLevels ? 'features.filledLevels' : 'features.filled',
          { count: rows.filled },
          leaveOut,
        );
  const fillAll: Button[] = chosen.sphere
    ? []
    : [
        [
          resolved.fill === 'neighbours' ? 'features.interpolate' : 'features.fill',
          { missing: 'median', fill: resolved.fill },
        ],
      ];
  return [
    rows.filled > 0 && filled,
    rows.dropped > 0 && line('features.dropped', { count: rows.dropped }, ...fillAll),
    rows.omit.length > 0 &&
      line('features.omitted', { count: rows.omit.length }, ['features.restore', { omit: [] }]),
  ];
}

function aboutScaling({ resolved, chosen }: Facts): Line[] {
  const { scale, log, rare, order } = resolved;
  // Naming a scale ends the automatic choices, so the others are named with it.
  const standard: Button = ['features.standardise', { scale: 'standard', log, rare, order }];
  const count = chosen.columns.filter(
    ({ type, name }) => type === 'number' || chosen.orders.get(name)?.length,
  ).length;
  return [
    chosen.sphere &&
      line('features.sphere', { ...chosen.sphere }, ['features.flat', { scale: 'standard' }]),
    scale === 'common' && count > 1 && line('features.common', { count }, standard),
    scale === 'rows' && line('features.byShape', {}, ['features.bySize', { scale: 'auto' }]),
    about(log, 'features.logged', ['features.unlog', { log: NO_COLUMNS }]),
    about(rare, 'features.rare', ['features.fullWeight', { rare: NO_COLUMNS }]),
  ];
}

function holdsDayNumbers(column: Column): boolean {
  const range =
    column.type === 'number' && !column.notation?.affixes.length && wholeRange(column.values);
  return !!range && range.min < range.max && [range.min, range.max].every(isRecentDayNumber);
}

function aboutColumns({ settings, chosen, resolved }: Facts): Line[] {
  const { table, kinds, columns, orders, roles } = chosen;
  /** Naming the columns ends the automatic choices of their types and orders too. */
  const using = (names: string[]): Remedy['change'] => ({
    column: names,
    type: resolved.type,
    order: resolved.order,
  });
  const retyped = (names: string[], type: ColumnType): Resolved['type'] => [
    ...resolved.type.filter(([name]) => !names.includes(name)),
    ...names.map((name): Resolved['type'][number] => [name, type]),
  ];
  const withAlso = (names: string[]): string[] => [...new Set([...resolved.columns, ...names])];
  const byDefault = settings.columns === null && !settings.defaults;

  const ordered = [...orders].flatMap(([name, levels]) => (levels.length > 0 ? name : []));
  const unordered = byScale([...orders.keys()].map((name) => [name, []]));
  const [first] = resolved.order.filter(({ levels }) => levels.length > 0);
  const categories = namesOf(
    columns.filter(({ type, name }) => type !== 'number' && !orders.has(name)),
  );
  const measured = namesOf(
    columns.filter(({ type, name }) => type === 'number' || orders.has(name)),
  );
  const numbersOnly: Button[] =
    measured.length > 0 ? [['features.numbersOnly', using(measured)]] : [];
  const ignoredAs = (reason: string): string[] =>
    namesOf(
      table.columns.filter(
        ({ type }, index) =>
          type === 'number' &&
          roles[index].role === 'ignored' &&
          reasonsOf(table)[index] === reason,
      ),
    );
  const [ranks, survey] = byDefault ? [ignoredAs('rank'), ignoredAs('survey')] : [[], []];
  const codes = kinds.filter((name) => name !== resolved.label);
  const typed = new Set(resolved.type.map(([name]) => name));
  const days = namesOf(
    columns.filter((column) => !typed.has(column.name) && holdsDayNumbers(column)),
  );
  const others = resolved.columns.filter((name) => !days.includes(name));

  return [
    ordered.length > 0 &&
      line(
        resolved.order.length > 1 ? 'features.orderedMany' : 'features.ordered',
        {
          columns: shortList(ordered, NAMES_IN_A_LINE),
          low: first.levels[0],
          high: first.levels.at(-1)!,
        },
        ['features.unorder', { order: unordered }],
      ),
    byDefault && about(categories, 'features.mostlyCategories', ...numbersOnly),
    about(codes, 'features.kinds', [
      'features.asNumbers',
      { ...using(withAlso(codes)), type: retyped(codes, 'number') },
    ]),
    about(ranks, 'features.ranks', ['features.include', using(withAlso(ranks))]),
    about(survey, 'features.survey', ['features.include', using(withAlso(survey))]),
    others.length > 0 &&
      about(days, 'features.dayNumbers', [
        'features.asDates',
        { ...using(others), type: retyped(days, 'date') },
      ]),
  ];
}

function offers({ resolved, places, series, chosen }: Facts): Line[] {
  const hasPlaces =
    places && Object.values(places).every((name) => resolved.columns.includes(name));
  return [
    series &&
      series.length > LEAST_SHAPE &&
      resolved.scale !== 'rows' &&
      line('features.series', { first: series[0], last: series.at(-1)! }, [
        'features.useShape',
        { scale: 'rows', column: series, log: [], rare: [] },
      ]),
    hasPlaces &&
      !chosen.sphere &&
      line('features.places', { ...places }, ['features.usePlaces', { scale: 'sphere' }]),
  ];
}
