import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { assertClose, assertSame, type Check } from './check';
import type { Site } from './site';

/** From left to right. */
const CLUSTERS = [
  { center: [9.4780459, 10.686052], size: 899 },
  { center: [40.68362784, 59.71589274], size: 1149 },
  { center: [69.92418447, -10.11964119], size: 952 },
];
const SSE = 611605.88;
const ACCURACY = '0.997';

export function tutorialChecks(corpus: string, site: Site): Check[] {
  const path = join(corpus, 'tutorial', 'three-groups.csv');
  if (!existsSync(path)) return [];
  const run = async (): Promise<string> => {
    const { result, evaluation } = (await site.open(path, 'scale=none&k=3&sweep=off')).report;
    const found = result.centers
      .map((center, cluster) => ({ center, size: result.sizes[cluster] }))
      .sort((a, b) => a.center[0] - b.center[0]);
    CLUSTERS.forEach(({ center, size }, cluster) => {
      assertSame('Size', found[cluster].size, size);
      center.forEach((x, j) => assertClose('Centre', found[cluster].center[j], x));
    });
    assertClose('SSE', result.sse, SSE);
    assertSame('Accuracy', evaluation?.accuracy.toFixed(3), ACCURACY);
    return `centres, sizes, SSE ${SSE}, accuracy ${ACCURACY}`;
  };
  return [{ part: 'tutorial', name: 'three-groups.csv', run }];
}
