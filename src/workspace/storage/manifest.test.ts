import { expect, test } from 'vitest';
import { featureSettings } from '../requests';
import { fromManifest } from './manifest';

const preparing = (format, link) =>
  featureSettings(fromManifest({ format, link, file: null, names: [], identities: [] }).settings);

test('what format 1 left open is prepared as its release did, and newer work automatically', () => {
  expect(preparing(1, '?data=file')).toMatchObject({ scale: 'standard', defaults: '0.1' });
  expect(preparing(2, '?data=file')).toMatchObject({ scale: 'auto', defaults: null });
});
