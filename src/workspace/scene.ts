import type { StoreApi } from 'zustand/vanilla';
import type { Pixels } from '../workers/picture';

// What a plot draws, in the units of its axes. Views read it from a store, by subscription, so that
// no large array passes through React.

/** One coordinate per axis. */
export type Position = number[];

export interface CloudAxis {
  /** Users' text. */
  title: string;
  /** A row with NaN is not drawn. */
  values: Float64Array;
  low: number;
  high: number;
  /** Axis units per unit of clustering distance: equal distances get equal lengths on screen. */
  unit: number;
  /** Its values mean nothing by themselves, so it has no ticks or grid. */
  bare?: boolean;
  /** On a map. A longitude may run past 180, and then reads on from -180. */
  degrees?: 'longitude' | 'latitude';
  /** Its values are seconds, which read as `1:02:03`. */
  duration?: boolean;
}

export interface Cloud {
  /** The zoom or camera resets when this changes, and only then. */
  key: string;
  rows: number;
  /** One axis is drawn as a strip with a histogram. */
  axes: CloudAxis[];
  /** One per row, written beside the points. For a handful of rows. Users' text. */
  pointNames?: string[];
  /** Lines under the points of the 2D plot, such as coasts. NaN parts one from the next. */
  outlines?: { x: Float64Array; y: Float64Array };
  /** Where the rows are the pixels of a picture. */
  pixels?: Pixels;
  /** The rows' own colours, which they wear in place of their clusters'. */
  ownPaint?: Paint;
}

/** A cluster that is on the plot, or with a null slot the noise. */
export interface DrawnGroup {
  group: number;
  slot: number | null;
  rows: number;
}

export type Paint =
  | {
      type: 'groups';
      /** One per row: a group, `NOISE` or `UNASSIGNED`. */
      labels: Int32Array;
      /** The palette slot of each group. */
      slots: number[];
      /** What the legend lists. */
      drawn?: DrawnGroup[];
      /** One `Mark` per row. Active rows are ringed; border rows are hollow. */
      marks?: Uint8Array;
      /** One per row, from 0 to 1: the share of its own colour. The rest is the runner-up's, or grey. */
      strengths?: Float64Array;
      /** One group per row. */
      runnersUp?: Int32Array;
    }
  | { type: 'scale'; values: Float64Array; low: number; high: number };

export interface SceneCenter {
  /** A centre glides from wherever the centre with the same id was. */
  id: number;
  position: Position;
  /** Null draws it neutral. */
  slot: number | null;
  /** Written on it, so that colour is not the only cue. */
  tag: string;
  trail: Position[];
}

interface Stroke {
  slot: number | null;
  dashed?: boolean;
}

export type SceneShape =
  /** The radius is a clustering distance. Under Manhattan distance a ball is a diamond. */
  | (Stroke & { type: 'ball'; center: Position; radius: number; diamond?: boolean })
  | (Stroke & { type: 'line'; from: Position; to: Position })
  | (Stroke & { type: 'spot'; at: Position; text?: string })
  /** Drawn at two standard deviations. `covariance` is axes by axes, in the axes' units. */
  | (Stroke & { type: 'ellipse'; center: Position; covariance: number[] })
  /** Lines between rows, pair after pair. */
  | (Stroke & { type: 'links'; pairs: Int32Array });

/** The part of the first two axes that is on screen. */
export interface Viewport {
  x: [number, number];
  y: [number, number];
}

export interface Scene {
  cloud: Cloud | null;
  paint: Paint | null;
  centers: SceneCenter[];
  /** Draw the Voronoi cells of the centres. */
  cells: boolean;
  shapes: SceneShape[];
  /** How long centres take to reach this scene's positions; 0 jumps. */
  glideMs: number;
  /** One per row; where present, rows with 0 are dimmed. */
  selection: Uint8Array | null;
  /** A row to ring. */
  focusRow: number | null;
  /** A new point being predicted. */
  probe: Position | null;
}

export const drawnGroupsOf = ({ paint }: Scene): DrawnGroup[] | undefined =>
  paint?.type === 'groups' ? paint.drawn : undefined;

export type SceneStore = StoreApi<Scene>;

export const EMPTY_SCENE: Scene = {
  cloud: null,
  paint: null,
  centers: [],
  cells: false,
  shapes: [],
  glideMs: 0,
  selection: null,
  focusRow: null,
  probe: null,
};
