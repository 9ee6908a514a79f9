import type { Groups, Total } from '../prepare/groups';
import { type Category, categoryOf, spellingsOf } from '../prepare/levels';
import type { Feature } from '../prepare/prepared';
import { stepsOf } from '../prepare/transform';
import { MissingMarkers } from '../table/cells/missing';
import { featureColumns, type Model } from './model';
import { type Numerals, numeralsOf } from './numerals';

// The columns that a model reads, in the plain terms that both SQL and Python are written from.

interface InputBase {
  column: string;
  /** The number, or the index of the level, that a missing cell takes. Null leaves its row out. */
  fill: number | null;
}

export interface NumberInput extends InputBase {
  type: 'number';
  numerals: Numerals | null;
  /** The numbers that mean "missing", and the texts that do although they have a digit. */
  markers: number[];
  missing: string[];
}

export interface CategoryInput extends InputBase {
  type: 'category';
  levels: string[];
  /** The texts that stand for each level, by its index. The first to match counts. */
  spellings: [text: string, level: number][];
  caseless: boolean;
}

export type Input = NumberInput | CategoryInput;

export interface IdSource {
  type: 'id';
  column: string;
  /** In lower case. */
  missing: string[];
}

export type Source = Input | IdSource | { type: 'date'; column: string };

export interface Summed extends Omit<Total, 'of'> {
  source: Exclude<Source, IdSource> | null;
}

const NO_ID = ['', 'na', 'n/a', 'nan', 'null', '-', '?'];

/** The dates that SQL and Python read start with the year, month and day, in digits. */
export const YEAR_FIRST = '^[0-9]{4}[-/]?[0-9]{2}[-/]?[0-9]{2}(?:[^0-9]|$)';

/** How a database or pandas shows a level that it has loaded as a boolean or as a float. */
function loadedSpelling(level: string): string | null {
  if (/^(yes|no|t|f)$/i.test(level)) return String(/^[yt]/i.test(level));
  if (!/^-?\d{1,15}$/.test(level)) return null;
  return `${Number(level)}.0`;
}

function categoryInput(category: Category): CategoryInput {
  const { column, levels, fill, caseless } = category;
  const loaded = levels.flatMap((level, index): CategoryInput['spellings'] => {
    const text = loadedSpelling(level);
    if (text === null) return [];
    return (/^0\d/.test(level) ? [text, text.slice(0, -2)] : [text]).map((each) => [each, index]);
  });
  const spellings = [...spellingsOf(category), ...loaded];
  const filled = fill === null ? null : levels.indexOf(fill);
  return { type: 'category', column, fill: filled, levels, spellings, caseless };
}

/** Gives what the model knows of how the cells of a number column are written. */
function numberCellsOf(model: Model): (column: string) => Omit<NumberInput, 'fill'> {
  const notations = new Map(model.notations);
  return (column) => {
    const notation = notations.get(column);
    const own = model.columnMarkers.flatMap(([name, marker]) => (name === column ? marker : []));
    const declared = [...model.missingMarkers, ...own];
    const markers = new MissingMarkers(declared, notation?.decimal).numbers;
    const missing = [...new Set([...declared, ...(notation?.markers ?? [])])].filter(
      (text) => /\d/.test(text) && !markers.includes(Number(text)),
    );
    return { type: 'number', column, numerals: numeralsOf(notation), markers, missing };
  };
}

/** One for each column that the features are made from. */
export function inputsOf(model: Model): Input[] {
  const { features } = model;
  const numberCells = numberCellsOf(model);
  const inputOf = (feature: Feature): Input => {
    if (feature.type === 'level' || feature.type === 'ordered') {
      return categoryInput(categoryOf(features, feature));
    }
    return { ...numberCells(feature.column), fill: feature.fill };
  };
  const byColumn = new Map(features.map((feature) => [feature.column, feature]));
  return Array.from(byColumn.values(), inputOf);
}

/** The places among the inputs of those that form a series, earliest first. */
export function seriesOf(features: Feature[]): number[] {
  const columns = featureColumns(features);
  return stepsOf(features).map((j) => columns.indexOf(features[j].column));
}

/** One for each input of a model with groups: the total that it is, and the column summed up. */
export function totalsOf(model: Model, { column: id, totals }: Groups): Summed[] {
  const numberCells = numberCellsOf(model);
  return inputsOf(model).map((input) => {
    const own: Total = { name: id, of: id, as: 'first' };
    const { of: column, ...total } = totals.find(({ name }) => name === input.column) ?? own;
    if (column === null) return { ...total, source: null };
    if (total.as === 'daysSince') return { ...total, source: { type: 'date', column } };
    const cells = input.type === 'category' ? input : numberCells(column);
    return { ...total, source: { ...cells, column, fill: null } };
  });
}

/** The column whose values name the groups. */
export function idOf({ missingMarkers, columnMarkers }: Model, { column }: Groups): IdSource {
  const own = columnMarkers.flatMap(([name, marker]) => (name === column ? marker : []));
  const missing = [...NO_ID, ...missingMarkers, ...own].map((text) => text.toLowerCase());
  return { type: 'id', column, missing };
}

/** The columns that are read from a table, before any grouping. */
export function sourcesOf(model: Model): Source[] {
  const { groups } = model;
  if (!groups) return inputsOf(model);
  return [idOf(model, groups), ...totalsOf(model, groups).flatMap(({ source }) => source ?? [])];
}

/** What is subtracted from a feature's value last of all, and what that is divided by. */
export function scalingOf(feature: Feature): { offset: number; spread: number } {
  return 'offset' in feature ? feature : { offset: 0, spread: 1 };
}

export function isByRow(feature: Feature): boolean {
  return 'byRow' in feature && feature.byRow === true;
}
