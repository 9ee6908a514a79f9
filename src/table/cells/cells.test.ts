import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDate } from './dates';
import { NumberReader } from './numbers';

test.each([
  ['.', '.28', 0.28],
  ['.', '5.', 5],
  ['.', ' 1e-3 ', 0.001],
  ['.', '1.5E+03', 1500],
  ['.', '1,234,567.5', 1234567.5],
  ['.', '6,52,230', 652230],
  ['.', "1'234.5", 1234.5],
  ['.', '$19,101,353,833 ', 19101353833],
  ['.', '-$3.50', -3.5],
  ['.', '$-3.50', -3.5],
  ['.', '($1,200.00)', -1200],
  ['.', '$ (12.00)', -12],
  ['.', '12.5-', -12.5],
  ['.', '−4.5', -4.5],
  ['.', '58.10%', 58.1],
  ['.', '１２．５', 12.5],
  ['.', '="0012"', 12],
  [',', '-21.419,06', -21419.06],
  [',', '1\u202f234,5\u00a0€', 1234.5],
  [',', 'R$ 3,50', 3.5],
  [',', '1,5e2', 150],
])('with decimal mark %s, %s is %d', (mark, text, value) => {
  expect(new NumberReader(mark).read(text)).toBe(value);
});

test.each([
  '',
  '-',
  '.',
  '$',
  '0x1F',
  '1.2.3',
  '12,34',
  '1-2',
  '--5',
  '(5',
  '10²',
  '2nd',
  '12 May',
  '3室2厅',
  '.e5',
])('“%s” is no number', (text) => expect(new NumberReader('.').read(text)).toBeNaN());

test('numbers are rounded exactly as the language rounds them', () => {
  const digits = fc.stringMatching(/^\d{1,12}$/);
  fc.assert(
    fc.property(digits, digits, fc.constantFrom('', '', 'e-7', 'E+12'), (whole, part, exponent) => {
      const expected = Number(`-${whole}.${part}${exponent}`);
      expect(new NumberReader('.').read(`-${whole}.${part}${exponent}`)).toBe(expected);
      expect(new NumberReader(',').read(`-${whole},${part}${exponent}`)).toBe(expected);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  '2024-01-31',
  '2024-01-31T08:30:00.123+01:00',
  '31.01.2024',
  '1/31/24 8:30 PM',
  '31-Jan-24',
  '31JAN2024',
  'January 31st, 2024',
  'Wed, 31 Jan 2024 08:30:00 GMT',
  '2024年1月31日',
  '2024-01',
  '2024Q1',
  '18.00.00',
  '8:30',
])('%s is a date or a time', (text) => expect(isDate(text)).toBe(true));

test.each(['2024', '10.03', '18-25', '1/2', 'May', '192.168.1.1', '555-123-4567'])(
  '%s is no date',
  (text) => expect(isDate(text)).toBe(false),
);
