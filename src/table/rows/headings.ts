import { tidy } from '../cells/missing';
import type { Column } from '../table';

/** A column of the file that the table keeps. */
export interface Field {
  index: number;
  /** 0 unless it holds lists. */
  elements: number;
}

export interface Heading {
  name: string;
  named: boolean;
  declared?: Column['declared'];
  formerNames?: string[];
}

/** A repeated name gets " (2)", skipping any name that the file already uses. */
function distinct(headings: Heading[]): Heading[] {
  const taken = new Set(headings.map(({ name }) => name));
  const lastSuffix = new Map<string, number>();
  return headings.map(({ name, named }) => {
    let suffix = (lastSuffix.get(name) ?? 0) + 1;
    while (suffix > 1 && taken.has(`${name} (${suffix})`)) suffix++;
    lastSuffix.set(name, suffix);
    return { name: suffix > 1 ? `${name} (${suffix})` : name, named };
  });
}

export function headingsOf(fields: Field[], names: string[]): Heading[] {
  const headings = fields.flatMap(({ index, elements }, position): Heading[] => {
    const given = tidy(names[index] ?? '').replace(/\s+/g, ' ');
    const [name, named] = [given.normalize() || `Column ${position + 1}`, given !== ''];
    if (elements === 0) return [{ name, named }];
    return Array.from({ length: elements }, (_, i) => ({ name: `${name}[${i}]`, named }));
  });
  return distinct(headings);
}

/** For each of the table's columns, the index of its cell in the file's rows. */
export const placesOf = (fields: Field[]): number[] =>
  fields.flatMap(({ index, elements }) => Array<number>(Math.max(1, elements)).fill(index));
