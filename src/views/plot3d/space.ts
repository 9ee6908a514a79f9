import type { Cloud, CloudAxis, Position } from '../../workspace/scene';

export type Triple = [number, number, number];

/**
 * The cloud's box, centred on the origin with its corners on the unit sphere, at one scale for
 * all axes. Missing axes are flat.
 */
export interface Space {
  axes: CloudAxis[];
  middle: number[];
  /** World units per unit of clustering distance. */
  scale: number;
  /** From the middle to each wall, in world units. */
  half: Triple;
}

const PADDING = 1.06;
/** Of the longest side: a constant column still gets a wall. */
const THINNEST = 0.06;

export const triple = (at: (axis: number) => number): Triple => [at(0), at(1), at(2)];

export function spaceOf(cloud: Cloud): Space {
  const axes = cloud.axes.slice(0, 3);
  const reaches = axes.map(({ low, high, unit }) => (high - low) / 2 / unit);
  const longest = Math.max(...reaches) || 1;
  const sides = reaches.map((reach) => Math.max(reach * PADDING, longest * THINNEST));
  const scale = 1 / Math.hypot(...sides);
  return {
    axes,
    middle: axes.map(({ low, high }) => low + (high - low) / 2),
    scale,
    half: triple((i) => (sides[i] ?? 0) * scale),
  };
}

export function toWorld({ axes, middle, scale }: Space, axis: number, value: number): number {
  return axis < axes.length ? ((value - middle[axis]) * scale) / axes[axis].unit : 0;
}

export function worldOf(space: Space, position: Position): Triple {
  return triple((axis) => toWorld(space, axis, position[axis]));
}

/** Centred while still float64, so that points far from zero stay apart in float32. */
export function writeWorld(space: Space, world: Float32Array, from: number, to: number): void {
  space.axes.forEach(({ values, unit }, axis) => {
    const middle = space.middle[axis];
    const factor = space.scale / unit;
    for (let row = from; row < to; row++) world[3 * row + axis] = (values[row] - middle) * factor;
  });
}

/** The values that an axis covers from wall to wall. */
export function rangeOf({ axes, middle, scale, half }: Space, axis: number): [number, number] {
  const reach = (half[axis] / scale) * axes[axis].unit;
  return [middle[axis] - reach, middle[axis] + reach];
}
