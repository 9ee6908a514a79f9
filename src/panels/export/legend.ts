import { NOISE } from '../../methods/run';
import { formatNumber } from '../../messages/numbers';
import { noiseColor, scaleColor, slotColor, unassignedColor } from '../../views/palette';
import type { KeyEntry } from '../../views/plot/figure-legend';
import type { Look } from '../../views/plot/look';
import type { DrawnGroup } from '../../workspace/scene';
import type { Analysis, WorkspaceState } from '../../workspace/state';
import { workOnScreen } from '../../workspace/works';
import { clusterName } from '../../workspace/names';

const MOST_CLUSTERS = 60;
const RAMP_BANDS = 24;

function finalGroups({ data, result }: Analysis): DrawnGroup[] {
  if (!data || !result) return [];
  const { sizes, identities } = result;
  const noise = data.rows - sizes.reduce((sum, size) => sum + size, 0);
  return [
    ...sizes.map((rows, group) => ({ group, slot: identities[group].slot, rows })),
    ...(noise > 0 ? [{ group: NOISE, slot: null, rows: noise }] : []),
  ];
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

/** What the main plot's colours stand for: the groups drawn and their sizes, or else the result's. */
export function legendEntries(
  analysis: WorkspaceState,
  look: Look,
  drawn?: DrawnGroup[],
): KeyEntry[] {
  const { t, theme } = look;
  const groups = drawn ?? finalGroups(analysis);
  const text = (cluster: number, rows: number): string =>
    drawn ? counted(clusterName(analysis, cluster, t), rows) : clusterName(analysis, cluster, t);
  // Centres carry their numbers, so a name of the user's own is tied to its number too.
  const number = (cluster: number): string =>
    clusterName(analysis, cluster, t) === t('cluster.numbered', { cluster }) ? '' : `${cluster} · `;
  const clusters = groups.filter(({ group }) => group !== NOISE);
  const entries = clusters.slice(0, MOST_CLUSTERS).map(({ group, slot, rows }): KeyEntry => ({
    text: number(group) + text(group, rows),
    colors: [slotColor(slot!, theme)],
  }));
  const more = clusters.length - MOST_CLUSTERS;
  if (more > 0) entries.push({ text: t('plot.moreClusters', { more }), colors: [] });
  const noise = groups.find(({ group }) => group === NOISE);
  if (noise)
    entries.push({ text: text(NOISE, noise.rows), colors: [noiseColor(theme)], cross: true });
  return columnLegend(analysis, look) ?? entries;
}
