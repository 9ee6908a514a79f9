import type { Random } from '../core/random';
import type { GeneratorName, GeneratorSettings } from './catalog';

/** The rows that share one label. */
export interface Group {
  /** Its number of rows, relative to the other groups'. */
  weight: number;
  /** Absent: the group's number. */
  label?: string;
  /** Fills in a point. `along` runs evenly from 0 to 1 through the group's rows. */
  place(point: Float64Array, along: number): void;
}

export interface Shape {
  dims: number;
  groups: Group[];
}

type ShapeName = Exclude<GeneratorName, 'five' | 'drawn'>;

const TURN = 2 * Math.PI;

function blob(random: Random, center: number[], deviation: number, weight = 1): Group {
  return {
    weight,
    place(point) {
      for (let j = 0; j < point.length; j++) point[j] = center[j] + deviation * random.normal();
    },
  };
}

function curve(random: Random, at: (along: number) => number[], noise: number, weight = 1): Group {
  return {
    weight,
    place(point, along) {
      const position = at(along);
      for (let j = 0; j < point.length; j++) point[j] = position[j] + noise * random.normal();
    },
  };
}

function box(random: Random, reach: number, weight = 1): Group {
  return {
    weight,
    place(point) {
      for (let j = 0; j < point.length; j++) point[j] = between(random, reach);
    },
  };
}

function between(random: Random, reach: number): number {
  return -reach + 2 * reach * random.uniform();
}

function polar(radius: number, angle: number): [number, number] {
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

export const SHAPES: Record<ShapeName, (settings: GeneratorSettings, random: Random) => Shape> = {
  // Random numbers are drawn in the order of scikit-learn's make_blobs.
  blobs: ({ d, centers, std }, random) => ({
    dims: d,
    groups: Array.from({ length: centers }, () =>
      blob(
        random,
        Array.from({ length: d }, () => between(random, 10)),
        std,
      ),
    ),
  }),

  moons: ({ std }, random) => ({
    dims: 2,
    groups: [1, -1].map((side) =>
      curve(
        random,
        (along) => {
          const [x, y] = polar(6, Math.PI * along);
          return [side * (x - 3), side * (y - 1.5)];
        },
        0.35 * std,
      ),
    ),
  }),

  // Rows in proportion to the radius make both rings equally dense.
  rings: ({ std }, random) => ({
    dims: 2,
    groups: [8, 3.5].map((radius) =>
      curve(random, (along) => polar(radius, TURN * along), 0.3 * std, radius),
    ),
  }),

  spirals: ({ std }, random) => ({
    dims: 2,
    groups: [1, -1].map((side) =>
      curve(
        random,
        (along) => {
          // Arc length grows with the angle squared, so the root spaces the rows evenly.
          const angle = Math.sqrt(3 + 87 * along);
          return polar(side * angle, angle);
        },
        0.18 * std,
      ),
    ),
  }),

  stretched: ({ std }, random) => ({
    dims: 2,
    groups: [-3, 0, 3].map((lane) => ({
      weight: 1,
      place(point) {
        const lengthwise = 3.2 * random.normal();
        const across = lane + 0.3 * std * random.normal();
        point[0] = 0.8 * lengthwise - 0.6 * across;
        point[1] = 0.6 * lengthwise + 0.8 * across;
      },
    })),
  }),

  sizes: ({ std }, random) => ({
    dims: 2,
    groups: [
      blob(random, [-3, 0], 1.8 * std, 18),
      blob(random, [5.5, 2], 0.45 * std),
      blob(random, [5.5, -2], 0.45 * std),
    ],
  }),

  densities: ({ std }, random) => ({
    dims: 2,
    groups: [
      blob(random, [-4, 0], 2.2 * std),
      blob(random, [4.5, 2], 0.7 * std),
      blob(random, [4, -1.5], 0.3 * std),
    ],
  }),

  noisy: ({ centers, std }, random) => {
    // Centres stand on a circle that grows with their number, so that none overlap.
    const radius = Math.max(6, centers);
    const blobs = Array.from({ length: centers }, (_, index) =>
      blob(random, polar(radius, TURN * (index / centers + 0.25)), 0.6 * std),
    );
    const noise = { ...box(random, radius + 4, centers / 5), label: 'noise' };
    return { dims: 2, groups: [...blobs, noise] };
  },

  uniform: ({ d }, random) => ({ dims: d, groups: [box(random, 10)] }),

  links: ({ std }, random) => ({
    dims: 3,
    groups: [false, true].map((upright) =>
      curve(
        random,
        (along) => {
          const [x, y] = polar(6, TURN * along);
          return upright ? [x + 3, 0, y] : [x - 3, y, 0];
        },
        0.35 * std,
      ),
    ),
  }),
};
