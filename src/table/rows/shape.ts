import type { MessageKey } from '../../messages/message';
import { elementsOf } from '../cells/lists';
import { type Cell, countFilled, type Grid, isBlank, textOf } from '../grid';
import type { Layout } from './layout';
import { fitOf } from './profile';

const MOST_JOINS_TRIED = 20;

/** Gives a row of the file one cell for each of the table's columns. */
export class RowShaper {
  private readonly asWritten: boolean;

  constructor(
    private readonly grid: Grid,
    private readonly layout: Layout,
    private readonly note: (key: MessageKey, row: Cell[], fileRow: number) => void,
  ) {
    const { fields, width } = layout;
    this.asWritten = fields.length === width && fields.every(({ elements }) => elements === 0);
  }

  shape(written: Cell[], fileRow: number): Cell[] {
    const row = written.length === this.layout.width ? written : this.fitWidth(written, fileRow);
    return this.asWritten ? row : this.spread(row, fileRow);
  }

  private fitWidth(row: Cell[], fileRow: number): Cell[] {
    const { width, fields } = this.layout;
    const used = (fields.at(-1)?.index ?? 0) + 1;
    if (row.length < width) {
      if (row.length < used) this.note('table.shortRows', row, fileRow);
      return row.concat(Array<Cell>(width - row.length).fill(''));
    }
    const { separator = ' ' } = this.grid.options;
    if (row.slice(width).every(isBlank)) return row.slice(0, width);
    // Extra tabs that only line the columns up.
    if (separator === '\t' && countFilled(row) === width)
      return row.filter((cell) => !isBlank(cell));
    this.note('table.longRows', row, fileRow);
    return this.joinSurplus(row, used, separator).concat(Array<Cell>(width - used).fill(''));
  }

  /** Surplus cells go back together, so that none is lost: in the text that was split, or last. */
  private joinSurplus(row: Cell[], used: number, separator: string): Cell[] {
    const { profile, width } = this.layout;
    const joinAt = (column: number): Cell[] => {
      const end = column + 1 + row.length - width;
      return [
        ...row.slice(0, column),
        row.slice(column, end).map(textOf).join(separator),
        ...row.slice(end, row.length - width + used),
      ];
    };
    const texts = profile.kinds.flatMap((kind, column) => (kind === 'text' ? [column] : []));
    const shifted = fitOf(row, profile).clashes > 0;
    const mended =
      shifted &&
      texts
        .slice(0, MOST_JOINS_TRIED)
        .map(joinAt)
        .findLast((cells) => fitOf(cells, profile).clashes === 0);
    return (
      mended || [
        ...row.slice(0, used - 1),
        row
          .slice(used - 1)
          .map(textOf)
          .join(separator),
      ]
    );
  }

  /** Drops the margins, and gives each element of a list its own cell. */
  private spread(row: Cell[], fileRow: number): Cell[] {
    const cells: Cell[] = [];
    for (const { index, elements } of this.layout.fields) {
      if (elements === 0) {
        cells.push(row[index]);
        continue;
      }
      const list = elementsOf(row[index]);
      if (list?.length && list.length !== elements)
        this.note('table.unevenLists', [row[index]], fileRow);
      const items = list && list.length <= elements ? list : [textOf(row[index])];
      for (let i = 0; i < elements; i++) cells.push(items[i] ?? '');
    }
    return cells;
  }
}
