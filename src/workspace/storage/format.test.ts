import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromWorkspaceFile, toWorkspaceFile } from './format';

const formatOne = readFileSync(new URL('./fixtures/format-1.clusterlens', import.meta.url));
const refusal = (bytes) =>
  fromWorkspaceFile(new Blob([bytes])).then(String, (error) => error.detail?.key);

test('any names and table bytes come back as they were saved', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), fc.uint8Array(), async (name, table) => {
      const names = [{ name: `${name}\n`, slot: 2, size: 1, rows: [0] }];
      const manifest = {
        format: 1,
        link: '?k=2',
        file: { name, size: table.length },
        names,
        identities: [],
      };
      const opened = await fromWorkspaceFile(
        toWorkspaceFile({ manifest, bytes: new Blob([table]) }),
      );
      expect(opened.manifest).toEqual(manifest);
      expect(new Uint8Array(await opened.bytes.arrayBuffer())).toEqual(table);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a file that is cut short anywhere is refused as damaged', async () => {
  for (let length = 0; length < formatOne.length; length += 7) {
    expect(await refusal(formatOne.subarray(0, length))).toBe('workspace.damaged');
  }
});

test('a newer format is refused as newer', async () => {
  expect(await refusal('{"format":3}\n')).toBe('workspace.newer');
});
