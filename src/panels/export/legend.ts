import { NOISE } from '../../methods/run';
import { formatNumber } from '../../messages/numbers';
import { noiseColor, scaleColor, slotColor, unassignedColor } from '../../views/palette';
import type { KeyEntry } from '../../views/plot/figure-legend';
import type { Look } from '../../views/plot/look';
import type { Analysis, WorkspaceState } from '../../workspace/state';
import { workOnScreen } from '../../workspace/works';
import { clusterName } from '../../workspace/names';

const MOST_CLUSTERS = 60;
const RAMP_BANDS = 24;

function noiseRows({ data, result }: Analysis): number {
  return result && data ? data.rows - result.sizes.reduce((sum, size) => sum + size, 0) : 0;
}

const counted = (name: string, rows: number): string => `${name} (${formatNumber(rows)})`;

function columnLegend(state: WorkspaceState, { t, theme }: Look): KeyEntry[] | null {
  const key = state.columnColors?.colors.key;
  if (!key || state.clustersOnly) return null;
  const entries: KeyEntry[] = [{ text: `${workOnScreen(state)?.colorBy}:`, colors: [] }];
  if (key.type === 'levels') {
    key.levels.forEach(({ name, rows }, slot) =>
      entries.push({ text: counted(name, rows), colors: [slotColor(slot, theme)] }),
    );
  } else {
    const [low, high] = key.ends.map(
      (end, side) =>
        (key.beyond[side] ? ['≤ ', '≥ '][side] : '') +
        (typeof end === 'number' ? formatNumber(end) : end),
    );
    const colors = Array.from({ length: RAMP_BANDS }, (_, i) =>
      scaleColor(i / (RAMP_BANDS - 1), theme),
    );
    entries.push({ text: low, colors: [] }, { text: high, colors });
  }
  const grey = t(key.type === 'levels' ? 'explain.color.grey' : 'explain.missing');
  return key.grey ? [...entries, { text: grey, colors: [unassignedColor(theme)] }] : entries;
}

/** What the main plot's colours stand for. Sizes are those of the finished run. */
export function legendEntries(
  analysis: WorkspaceState,
  look: Look,
  withSizes: boolean,
): KeyEntry[] {
  const { t, theme } = look;
  const { sizes = [], identities = [] } = analysis.result ?? {};
  const text = (cluster: number, rows: number): string =>
    withSizes
      ? counted(clusterName(analysis, cluster, t), rows)
      : clusterName(analysis, cluster, t);
  // Centres carry their numbers, so a name of the user's own is tied to its number too.
  const number = (cluster: number): string =>
    clusterName(analysis, cluster, t) === t('cluster.numbered', { cluster }) ? '' : `${cluster} · `;
  const entries = sizes.slice(0, MOST_CLUSTERS).map((size, cluster): KeyEntry => ({
    text: number(cluster) + text(cluster, size),
    colors: [slotColor(identities[cluster].slot, theme)],
  }));
  const more = sizes.length - MOST_CLUSTERS;
  if (more > 0) entries.push({ text: t('plot.moreClusters', { more }), colors: [] });
  const noise = noiseRows(analysis);
  if (noise > 0)
    entries.push({ text: text(NOISE, noise), colors: [noiseColor(theme)], cross: true });
  return columnLegend(analysis, look) ?? entries;
}
