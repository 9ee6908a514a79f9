import { expect, test } from 'vitest';
import { figureToSvg } from './figure-svg';

test("users' text stays text in an SVG", () => {
  const text = '<a href="x">%{y}</a> & \u0001';
  const item = { type: 'text', at: [0, 0], text, size: 10, color: '#000000', anchor: 'start' };
  const svg = figureToSvg([item], { width: 10, height: 10 }, '"Segoe UI"');
  expect(svg).toContain('>&#60;a href=&#34;x&#34;&#62;%{y}&#60;/a&#62; &#38;  </text>');
  expect(svg).toContain('font-family="&#34;Segoe UI&#34;"');
});
