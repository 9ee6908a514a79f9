import * as v from 'valibot';
import type { Parameter } from '../core/parameter';
import { message } from '../messages/message';
import type { Order } from './prepared';

const ENTRY = /^((?:\\.|[^\\:])+):((?:\\.|[^\\])*)$/s;

const readList = (list: string): string[] =>
  (list.match(/(?:\\.|[^\\,])+/gs) ?? []).map((item) => item.replace(/\\(.)/gs, '$1'));

const writeList = (items: string[]): string =>
  items.map((item) => item.replace(/[\\,:]/g, '\\$&')).join(',');

/** `Q1,Q2:low,medium,high`, with a backslash before any comma, colon or backslash in a name. */
export const orderParameter: Parameter<Order[]> = {
  schema: v.array(
    v.pipe(
      v.string(),
      v.regex(ENTRY),
      v.transform((entry) => {
        const [, columns, levels] = ENTRY.exec(entry)!;
        return { columns: readList(columns), levels: [...new Set(readList(levels))] };
      }),
    ),
  ),
  write: (orders) =>
    orders.map(({ columns, levels }) => `${writeList(columns)}:${writeList(levels)}`),
  accepts: message('features.acceptsOrder'),
};
