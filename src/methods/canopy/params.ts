import { type Message, message } from '../../messages/message';
import { length } from '../params';

function conflict({ t1, t2 }: { t1?: number | null; t2?: number | null }): Message | null {
  return t1 && t2 && t2 >= t1 ? message('field.thresholdOrder', { t1, t2 }) : null;
}

export const thresholds = { t1: { ...length('T1'), conflict }, t2: { ...length('T2'), conflict } };
