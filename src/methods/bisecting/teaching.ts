import { message } from '../../messages/message';
import { numeral } from '../shared/notation';
import { frameAfter, type ShownStep, type Working } from '../shared/shown-step';
import { averaging, costsOf, totalling, totalSymbol } from '../shared/workings';
import type { Teaching } from '../define';

/** The gain of the cut that the next step makes. */
async function cutting(shown: ShownStep): Promise<Working> {
  const after = await frameAfter(shown, 1);
  const [whole, halves] = [await costsOf(shown, shown.frame), await costsOf(shown, after)];
  const added = whole.length;
  const cluster = shown.frame.labels[after.labels.indexOf(added)];
  const parts = [whole[cluster], halves[cluster], halves[added]];
  const symbol = totalSymbol(shown);
  return {
    setup: message('bisecting.work.cut', { cluster }),
    equations: [
      [
        'Δ',
        ['C', 'A', 'B'].map((part) => `${symbol}(${part})`).join(' − '),
        parts.map(numeral).join(' − '),
        numeral(parts[0] - parts[1] - parts[2]),
      ],
    ],
  };
}

export const teaching: Teaching = {
  workings: { start: averaging, candidates: cutting, bisect: totalling, done: totalling },
  distances: () => ({ against: 'centers' }),
};
