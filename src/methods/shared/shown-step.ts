import type { Frame, Run } from '../run';
import type { FitSettings } from '../settings';
import type { JobContext } from '../../core/pool';
import { type Matrix, rowOf } from '../../core/matrix';
import { inBlocks } from '../../core/blocks';
import type { Message } from '../../messages/message';
import type { Equation } from './notation';

/** One step of a finished run. */
export interface ShownStep {
  matrix: Matrix;
  run: Run;
  /** With every estimate filled in. */
  settings: FitSettings;
  step: number;
  frame: Frame;
  /** The row that the user picked, if any. */
  focus: number | null;
  nameOf: (row: number) => string | Message;
  context: JobContext;
}

/** A line of pseudocode, done with real numbers. */
export interface Working {
  /** Says what the symbols stand for. */
  setup: Message;
  equations: Equation[];
  conclusion?: Message;
}

export function centersOf({ matrix: { dims } }: ShownStep, values: Float64Array): Float64Array[] {
  const centers = { rows: values.length / dims, dims, values };
  return Array.from({ length: centers.rows }, (_, index) => rowOf(centers, index));
}

export const frameAfter = ({ run, step, context }: ShownStep, steps: number): Promise<Frame> =>
  run.frameAt(step + steps, context);

export function eachRow(
  { matrix, context }: ShownStep,
  visit: (point: Float64Array, row: number) => void,
): Promise<void> {
  return inBlocks(matrix.rows, 16 + matrix.dims, context.pace, (from, to) => {
    for (let row = from; row < to; row++) visit(rowOf(matrix, row), row);
  });
}

/** The first row that passes the test, or -1. */
export async function findRow(
  shown: ShownStep,
  test: (point: Float64Array, row: number) => boolean,
): Promise<number> {
  let found = -1;
  await eachRow(shown, (point, row) => {
    if (found < 0 && test(point, row)) found = row;
  });
  return found;
}

export const rowAt = (shown: ShownStep, place: ArrayLike<number>): Promise<number> =>
  findRow(shown, (point) => point.every((value, j) => value === place[j]));
