import { type Message, message } from '../messages/message';
import type { Prepared } from '../prepare/prepared';
import { shownCellOf } from '../table/table';

/** Names each row used as the plot does: by its title, or else by its number in the table. */
export function rowNamer({
  table,
  tableRows,
  titleColumn,
}: Prepared): (row: number) => string | Message {
  const titles = table.columns.find(({ name }) => name === titleColumn);
  return (row) => {
    const title = titles ? shownCellOf(titles, tableRows[row]) : null;
    return title === null ? message('row.numbered', { row: tableRows[row] + 1 }) : String(title);
  };
}
