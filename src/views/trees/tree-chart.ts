import type { Data } from 'plotly.js';
import { formatNumber } from '../../messages/numbers';
import type { ShownHierarchy } from '../../workers/jobs/hierarchy';
import { slotColor, textColorOn } from '../palette';
import type { Look } from '../plot/look';
import { translucent } from '../plotly/style';
import type { Placed } from './layout';

// What the dendrogram and the condensed tree have in common.

/** With more clusters than this, their numbers would overlap. */
const MOST_BADGES = 10;
export const TREE_HEIGHT = 13;

export interface TreeChartProps {
  hierarchy: ShownHierarchy;
  /** The palette slot of each cluster. */
  slots: number[];
  /** The height that the step on screen has reached, if the run is not over. */
  level: number | null;
  onSelect: (branch: number) => void;
}

export function branchColor(
  { cluster, index }: Placed,
  { hierarchy, slots }: TreeChartProps,
  look: Look,
  faint = false,
): string {
  const color = cluster in slots ? slotColor(slots[cluster], look.theme) : look.muted;
  return faint || !hierarchy.lit[index] ? translucent(color, 0.22) : color;
}

/** Invisible points that give each branch's figures under the pointer. */
export function hints(placed: Placed[], heightOf: (branch: Placed) => number, { t }: Look): Data {
  return {
    x: placed.map(({ x }) => x),
    y: placed.map(heightOf),
    mode: 'markers',
    marker: { size: 1, opacity: 0 },
    hoverinfo: 'text',
    text: placed.map(
      ({ size, height }) => `${t('data.rows', { count: size })} · ${formatNumber(height)}`,
    ),
  };
}

/** Each cluster's number, on the branch that is the whole of it. */
export function badges(
  placed: Placed[],
  heightOf: (branch: Placed) => number,
  { slots }: TreeChartProps,
  look: Look,
): Data {
  const whole = placed.filter(
    ({ cluster, parent }) => cluster >= 0 && cluster !== placed[parent ?? -1]?.cluster,
  );
  const shown = slots.length <= MOST_BADGES ? whole : [];
  const colors = shown.map(({ cluster }) => slotColor(slots[cluster], look.theme));
  return {
    x: shown.map(({ x }) => x),
    y: shown.map(heightOf),
    mode: 'text+markers',
    cliponaxis: false,
    marker: { size: 15, color: colors, opacity: 1, line: { width: 1, color: look.surface } },
    text: shown.map(({ cluster }) => String(cluster)),
    textfont: { size: 10, color: colors.map(textColorOn) },
    hoverinfo: 'skip',
  };
}

export function levelLine(level: number | null, [left, right]: number[], look: Look): Data {
  return {
    x: [left, right],
    y: [level, level],
    mode: 'lines',
    line: { color: look.text, width: 1, dash: 'dot' },
    hoverinfo: 'skip',
  };
}
