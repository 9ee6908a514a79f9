import type { Identity } from '../profiles/identity';
import { NOISE, type Shape, UNASSIGNED } from '../methods/run';
import type { Metric } from '../core/distance';
import type { AxisLabel } from '../embeddings/axis';
import type { Translate } from '../messages/message';
import type { ProjectionInfo } from '../workers/jobs/embed';
import type { ProjectedFrame } from '../workers/project-frame';
import type { Cloud, DrawnGroup, Scene, SceneShape } from './scene';
import type { Analysis } from './state';

/** An axis's title names at most this many features, in about this many characters. */
const TITLED_FEATURES = 3;
const TITLE_LETTERS = 40;

/** The heaviest features of a component, such as "+ length − width …". */
function mainFeatures(loadings: NonNullable<AxisLabel['loadings']>): string {
  const heavy = loadings.filter(
    ({ weight }) => Math.abs(weight) > Math.abs(loadings[0].weight) / 2,
  );
  const terms = heavy.map(({ name, weight }) => `${weight < 0 ? '−' : '+'} ${name}`);
  let count = Math.min(TITLED_FEATURES, terms.length);
  while (count > 1 && terms.slice(0, count).join(' ').length > TITLE_LETTERS) count--;
  return [...terms.slice(0, count), ...(count < terms.length ? ['…'] : [])].join(' ');
}

function columnTitle({ name: column, log, measure }: AxisLabel, t: Translate): string {
  // Ticks show a duration by themselves, but not its logarithm.
  const unit = measure?.duration && log ? 's' : measure?.unit;
  const isNamed =
    !unit || [`(${unit})`, `（${unit}）`, `[${unit}]`].some((end) => column.endsWith(end));
  const name = isNamed ? column : `${column} (${unit})`;
  return log ? t('axis.log', { name }) : name;
}

function axisTitle(axis: AxisLabel, t: Translate): string {
  const { name, variance, loadings } = axis;
  if (variance === null) return columnTitle(axis, t);
  const title = t('axis.component', { name, variance });
  const columns = variance > 0 && loadings && mainFeatures(loadings);
  return columns ? t('layout.componentOf', { title, columns }) : title;
}

export function toCloud(key: string, projection: ProjectionInfo, t: Translate): Cloud {
  const { axes, coordinates, outlines, pointNames, pixels } = projection;
  return {
    key,
    rows: coordinates[0].values.length,
    axes: axes.map((axis, i) => ({
      ...coordinates[i],
      title: axisTitle(axis, t),
      unit: axis.unit,
      bare: axis.bare,
      degrees: axis.degrees,
      duration: axis.measure?.duration && !axis.log,
    })),
    outlines,
    pointNames,
    pixels,
    // One axis is drawn as a histogram, with a band for each colour.
    ownPaint: pixels && axes.length > 1 ? { type: 'groups', ...pixels.shades } : undefined,
  };
}

/** What must be said beside the picture, on screen or exported. It may be empty. */
export function layoutNotes({ projection, shown }: Analysis, t: Translate): string {
  if (!projection) return '';
  const { layout, laidOut, unplaced } = projection;
  const asked = shown?.settings.layout;
  const notes = [
    asked && asked !== layout && t(`layout.lacks.${asked}`),
    layout === 'umap' && t('layout.umapNote'),
    laidOut && t('layout.sampleNote', { rows: laidOut }),
    layout === 'lines' && t('layout.linesNote'),
    unplaced && t('layout.unplaced', { count: unplaced }),
  ];
  return notes.filter(Boolean).join(' ');
}

/** Clusters that exist only midway through a run take colours that the result does not use. */
function slotsFor(identities: Identity[], frame: ProjectedFrame): number[] {
  const slots = identities.map(({ slot }) => slot);
  const used = new Set(slots);
  const needed = Math.max(
    frame.clusterCount ?? 0,
    ...frame.centers.map(({ cluster }) => cluster + 1),
  );
  for (let free = 0; slots.length < needed; free++) if (!used.has(free)) slots.push(free);
  return slots.map((slot, cluster) => frame.slots?.[cluster] ?? slot);
}

/** Noise, and the clusters that have rows or a numbered centre. */
function drawnGroups(
  { counts }: ProjectedFrame,
  slots: number[],
  numbered: number[],
): DrawnGroup[] {
  return [NOISE, ...slots.keys()]
    .map((group) => ({ group, slot: slots[group] ?? null, rows: counts[group - UNASSIGNED] ?? 0 }))
    .filter(({ group, rows }) => rows > 0 || (group !== NOISE && numbered.includes(group)));
}

export type FrameScene = Pick<Scene, 'paint' | 'centers' | 'cells' | 'shapes'>;

export function toFrameScene(
  frame: ProjectedFrame,
  identities: Identity[],
  { metric, cloud }: { metric: Metric; cloud: Cloud },
  t: Translate,
): FrameScene {
  const slots = slotsFor(identities, frame);
  const toShape = (shape: Shape): SceneShape => {
    const slot = slots[shape.cluster ?? -1] ?? null;
    if (shape.type === 'spot') {
      return { type: 'spot', slot, at: Array.from(shape.at), text: shape.text && t(shape.text) };
    }
    if (shape.type === 'links') return { ...shape, slot };
    if (shape.type === 'ellipse') {
      const { center, covariance } = shape;
      return { ...shape, slot, center: Array.from(center), covariance: Array.from(covariance) };
    }
    if (shape.type === 'line') {
      return { ...shape, slot, from: Array.from(shape.from), to: Array.from(shape.to) };
    }
    return { ...shape, slot, center: Array.from(shape.center), diamond: metric === 'manhattan' };
  };
  const owners = frame.centers.map(({ cluster }) => cluster);
  const oneCenterEach = new Set(owners).size === owners.length;
  const drawn = drawnGroups(frame, slots, oneCenterEach ? owners : []);
  const { labels, marks, strengths, runnersUp } = frame;
  return {
    paint: { type: 'groups', labels, marks, strengths, runnersUp, slots, drawn },
    centers: frame.centers.map(({ position, cluster, trail }, index) => ({
      // Keyed by colour, a centre glides to its counterpart when k changes. A picture's colours move with it.
      id: oneCenterEach && !cloud.pixels ? (slots[cluster] ?? -1) : index,
      position,
      trail,
      slot: slots[cluster] ?? null,
      tag: cluster >= 0 && oneCenterEach ? String(cluster) : '',
    })),
    // Straight borders are true only for Euclidean distance.
    cells: frame.cells && metric === 'euclidean' && cloud.axes.length <= 2,
    // A cosine distance is an angle, which no circle on the plot would show truly.
    shapes: frame.shapes.filter(({ type }) => type !== 'ball' || metric !== 'cosine').map(toShape),
  };
}

export const withoutTrails = (frame: FrameScene): FrameScene => ({
  ...frame,
  centers: frame.centers.map((center) => ({ ...center, trail: [] })),
});
