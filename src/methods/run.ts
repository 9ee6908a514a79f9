import type { JobContext } from '../core/pool';
import type { Matrix } from '../core/matrix';
import type { Message } from '../messages/message';
import type { RowHierarchy } from './hierarchy';
import type { Rule } from './rule';
import type { FitSettings } from './settings';

export const NOISE = -1;
/** The label of a row that the method has not reached yet. */
export const UNASSIGNED = -2;

/** How a row is drawn, besides its colour. */
export const Mark = { plain: 0, border: 1, active: 2 } as const;

/** What the steps and frames of a method without centres hold in their place. */
export const NO_CENTERS: Float64Array = new Float64Array(0);

export interface Step {
  /** Such as `seed`, `assign` or `update`. It picks the line of pseudocode. */
  kind: string;
  /** Its params are the step's figures. The last step says why the run stopped. */
  sentence: Message;
  /** The row that the sentence calls `{{name}}`. Methods know nothing of the table's names. */
  row?: number;
  /** Scaled, centre after centre. Steps may share one array. May be `NO_CENTERS`. */
  centers: Float64Array;
  sse?: number;
}

/** An overlay, in the scaled space. `cluster` lends its colour. */
export type Shape =
  | {
      type: 'ball';
      center: ArrayLike<number>;
      radius: number;
      dashed?: boolean;
      cluster?: number;
    }
  | {
      type: 'line';
      from: ArrayLike<number>;
      to: ArrayLike<number>;
      dashed?: boolean;
      cluster?: number;
    }
  | { type: 'spot'; at: ArrayLike<number>; text?: Message; cluster?: number }
  /** The contour of a Gaussian at two standard deviations. `covariance` is square, or its diagonal. */
  | { type: 'ellipse'; center: ArrayLike<number>; covariance: ArrayLike<number>; cluster?: number }
  /** Lines between rows, pair after pair. They follow the rows in any layout. */
  | { type: 'links'; pairs: Int32Array; dashed?: boolean; cluster?: number };

/** What one step looks like. It is worked out on demand, and its arrays are the caller's to keep. */
export interface Frame {
  /** One per row: a cluster, `NOISE` or `UNASSIGNED`. */
  labels: Int32Array;
  /** How many clusters the labels may name, where that is more than the result has. */
  clusterCount?: number;
  /** One `Mark` per row. */
  marks?: Uint8Array;
  /** One per row, from 0 to 1: how firmly it belongs to its cluster. */
  strengths?: Float64Array;
  /** One per row: the cluster that it is next most likely in. A weak row takes on that colour. */
  runnersUp?: Int32Array;
  /** Scaled, centre after centre. */
  centers: Float64Array;
  /** The cluster whose colour each centre takes. Absent: centre i is cluster i. */
  centerClusters?: Int32Array;
  /** For each centre, the places that it has been, oldest first, point after point. */
  trails: Float64Array[];
  /** Rows belong to their nearest centre, so Voronoi cells describe this step. */
  cells: boolean;
  shapes: Shape[];
}

/** A frame of coloured rows alone, with no centres. */
export function plainFrame(labels: Int32Array): Frame {
  return { labels, centers: NO_CENTERS, trails: [], cells: false, shapes: [] };
}

/** A setting that would give a more useful result. */
export interface Suggestion {
  text: Message;
  change: Partial<FitSettings>;
}

export interface Outcome {
  k: number;
  /** One per row: a cluster from 0, or `NOISE`. */
  labels: Int32Array;
  /** One per row, from 0 to 1: the probability of its cluster, or its strength in it. */
  strengths?: Float64Array;
  /** Scaled, centre after centre. A method without centres gives the means, which are not drawn. */
  centers: Float64Array;
  sizes: number[];
  /** Squared Euclidean distances from clustered rows to their centres, summed. */
  sse: number;
  /** Of the winning start's run, before any refinement. */
  iterations?: number;
  /** The mean per row, where the method has a likelihood. */
  logLikelihood?: number;
  /** Row-to-centre distances computed. */
  distances?: number;
  /** The values that the method chose for settings left null. */
  resolved: Partial<FitSettings>;
  notices: Message[];
  suggestion?: Suggestion;
  /** The tree that the clusters were cut from. It is worked out on demand. */
  hierarchy?: (context: JobContext) => Promise<RowHierarchy>;
  /** How a new point gets its cluster. */
  rule: Rule;
  frameAt: (step: number, context: JobContext) => Promise<Frame>;
}

/** Watching and running flat out use this same generator. */
export type Method = (
  matrix: Matrix,
  settings: FitSettings,
  context: JobContext,
) => AsyncGenerator<Step, Outcome>;

export interface Run extends Outcome {
  steps: Step[];
}

/** Drives a method to its end, keeping its steps. */
export async function finish(
  steps: AsyncGenerator<Step, Outcome>,
  onStep?: (step: Step, index: number) => void,
): Promise<Run> {
  const kept: Step[] = [];
  for (;;) {
    const next = await steps.next();
    if (next.done) return { ...next.value, steps: kept };
    onStep?.(next.value, kept.length);
    kept.push(next.value);
  }
}
