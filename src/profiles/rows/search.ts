import { NOISE } from '../../methods/run';
import type { Pace } from '../../core/pace';
import { inBlocks } from '../../core/blocks';
import type { Clustered } from '../groups';

const NUMBER = /^[-+]?(?=\.?\d)[\d,]*(?:\.(\d*))?$/;

/** Tells whether a value is the number in `text`, to as many decimals as that has. */
function numberTest(text: string): ((value: number) => boolean) | null {
  const match = NUMBER.exec(text);
  if (!match) return null;
  const sought = Number(text.replaceAll(',', ''));
  const slack = match[1] ? 0.5 * 10 ** -match[1].length : 0;
  return (value) => Math.abs(value - sought) <= slack;
}

/**
 * One per row: 1 where a cell or the cluster's name holds the text in any letter case, or where a
 * cell or the row's own number is that number. `names` start with that of noise.
 */
export async function rowsMatching(
  { table, prepared: { tableRows }, run: { labels } }: Clustered,
  search: string,
  names: string[],
  pace: Pace,
): Promise<Uint8Array> {
  const text = search.trim().toLowerCase();
  const isNumber = numberTest(text);
  const found = new Uint8Array(labels.length);
  const mark = (matches: (row: number) => boolean): Promise<void> =>
    inBlocks(found.length, 1, pace, (from, to) => {
      for (let row = from; row < to; row++) if (matches(row)) found[row] = 1;
    });
  const holding = async (texts: string[]): Promise<Uint8Array> => {
    const holds = new Uint8Array(texts.length);
    await inBlocks(texts.length, 16, pace, (from, to) => {
      for (let at = from; at < to; at++) holds[at] = Number(texts[at].toLowerCase().includes(text));
    });
    return holds;
  };

  if (isNumber) {
    await mark((row) => isNumber(tableRows[row] + 1));
  } else {
    // A bare number would otherwise bring up every row of the cluster with that number.
    const named = await holding(names);
    await mark((row) => named[labels[row] - NOISE] === 1);
  }
  for (const column of table.columns) {
    if (column.type !== 'number') {
      const holds = await holding(column.levels);
      await mark((row) => holds[column.codes[tableRows[row]]] === 1);
    } else if (isNumber) {
      await mark((row) => isNumber(column.values[tableRows[row]]));
    }
  }
  return found;
}
