import { expect, test } from 'vitest';
import { NOISE } from '../../methods/run';
import { noiseColor } from '../palette';
import { coloringOf, rowColor } from './coloring';

function colorsOf(labels, strengths, runnersUp?) {
  const paint = {
    type: 'groups' as const,
    slots: [0, 1],
    labels: Int32Array.from(labels),
    strengths: Float64Array.from(strengths),
    runnersUp: runnersUp && Int32Array.from(runnersUp),
  };
  const coloring = coloringOf(paint, labels.length, 'light');
  return labels.map((_, row) => rowColor(coloring, row));
}

test('a row torn between two clusters has the mean of their colours', () => {
  expect(colorsOf([0, 1, 0, 1], [1, 0.99, 0.5, 0.5], [1, 0, 1, 0])).toEqual([
    '#1272c4',
    '#eda012',
    '#80896b',
    '#80896b',
  ]);
});

test('a weak row fades towards grey but keeps a quarter of its colour, and noise stays noise', () => {
  expect(colorsOf([0, 0, NOISE], [1, 0, 0])).toEqual(['#1272c4', '#7f97ae', noiseColor('light')]);
});
