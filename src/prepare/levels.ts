import type { Feature, LevelFeature, OrderedFeature } from './prepared';

/** The features that one category column became. */
export interface Category {
  column: string;
  levels: string[];
  fill: string | null;
  /** No two levels differ only in letter case, so case can be ignored. */
  caseless: boolean;
}

export function categoryOf(features: Feature[], own: LevelFeature | OrderedFeature): Category {
  if (own.type === 'ordered') return categoryWith(own);
  const { column, fill } = own;
  const levels = features.flatMap((feature) =>
    feature.type === 'level' && feature.column === column ? feature.level : [],
  );
  return categoryWith({ column, levels, fill });
}

export function categoryWith({ column, levels, fill }: Omit<Category, 'caseless'>): Category {
  const caseless = new Set(levels.map((level) => level.toLowerCase())).size === levels.length;
  return { column, levels, fill, caseless };
}

/** The spellings that stand for each level, exact ones first. The reader forgives a full stop too. */
export function spellingsOf({ levels }: Category): [spelling: string, level: number][] {
  return ['', '.'].flatMap((ending) =>
    levels.map((level, index): [string, number] => [level + ending, index]),
  );
}

/** Gives a cell's index among the levels. One that is none of them gets -1, as a missing cell does. */
export function levelFinder(category: Category): (cell: number | string) => number {
  const key = (text: string): string => (category.caseless ? text.toLowerCase() : text);
  const spellings = spellingsOf(category).reverse();
  const byText = new Map(spellings.map(([spelling, level]) => [key(spelling), level]));
  // A second file may hold only those levels that look like numbers, and so be read as numbers.
  const byNumber = new Map(spellings.map(([spelling, level]) => [Number(spelling), level]));
  byNumber.delete(NaN);
  return (cell) =>
    (typeof cell === 'number' ? byNumber.get(cell) : byText.get(key(cell.trim()))) ?? -1;
}
