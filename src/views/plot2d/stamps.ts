import { clamp } from '../plot/figure';

export type Form = 'cross' | 'hollow' | 'disc' | 'ring';

/** The pixels that a point covers, as offsets from its own, and how much of each. */
export interface Stamp {
  offsets: Int32Array;
  coverage: Float32Array;
}

/** Below this radius in pixels, a cross or a hollow cannot be made out. */
export const SMALLEST_FORM = 1.7;

type Depth = (x: number, y: number) => number;

/** `depthAt` is how far inside the shape a pixel's middle lies. */
function stampOf(reach: number, stride: number, depthAt: Depth): Stamp {
  const offsets: number[] = [];
  const coverage: number[] = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const covered = clamp(depthAt(x, y) + 0.5, 0, 1);
      if (covered < 0.1) continue;
      offsets.push(y * stride + x);
      coverage.push(covered);
    }
  }
  return { offsets: Int32Array.from(offsets), coverage: Float32Array.from(coverage) };
}

/** No stamp goes further than `reach` pixels from its middle. `stride` is the image's width. */
export function stampsOf(radius: number, reach: number, stride: number): Record<Form, Stamp> {
  const halfLine = Math.max(0.5, radius * 0.18);
  const circle = (size: number): Stamp =>
    stampOf(reach, stride, (x, y) => halfLine - Math.abs(Math.hypot(x, y) - size));
  const disc = stampOf(reach, stride, (x, y) => radius - Math.hypot(x, y));
  if (radius < SMALLEST_FORM) return { disc, cross: disc, hollow: disc, ring: disc };
  return {
    disc,
    hollow: circle(radius - halfLine / 2),
    ring: circle(radius * 1.3 + 1),
    cross: stampOf(reach, stride, (x, y) =>
      Math.min(halfLine - Math.abs(Math.abs(x) - Math.abs(y)), radius * 1.2 - Math.hypot(x, y)),
    ),
  };
}
