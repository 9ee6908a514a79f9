import { OWN_SLOTS } from '../core/color-slot';
import type { Frame } from '../methods/run';
import type { Prepared } from '../prepare/prepared';
import { toDataUnits } from '../prepare/transform';
import { CHANNELS, type Picture } from '../table/table';

// The colours of a table whose rows are pixels.

export interface Pixels extends Picture {
  /** For each row used, its pixel. */
  pixelOfRow: Int32Array;
  /** The rows' own colours, rounded to few enough for a palette. */
  shades: { labels: Int32Array; slots: number[] };
}

const level = (value: number): number => Math.min(255, Math.max(0, Math.round(value)));
const slotOf = (color: number[]): number =>
  OWN_SLOTS + color.reduce((packed, channel) => 256 * packed + level(channel), 0);

/** A shade keeps the top five bits of each channel. */
const SHADES = 2 ** 15;

/** Its arrays are the caller's to keep. */
export function pixelsOf(picture: Picture, tableRows: Int32Array): Pixels {
  const { rgba } = picture;
  const labelOfShade = new Int32Array(SHADES).fill(-1);
  const slots: number[] = [];
  const labels = tableRows.map((pixel) => {
    const at = 4 * pixel;
    const shade = ((rgba[at] >> 3) << 10) | ((rgba[at + 1] >> 3) << 5) | (rgba[at + 2] >> 3);
    if (labelOfShade[shade] < 0) {
      labelOfShade[shade] = slots.push(slotOf([...rgba.subarray(at, at + 3)])) - 1;
    }
    return labelOfShade[shade];
  });
  return {
    ...picture,
    rgba: rgba.slice(),
    pixelOfRow: tableRows.slice(),
    shades: { labels, slots },
  };
}

function meanColors({ rgba }: Picture, tableRows: Int32Array, labels: Int32Array): number[] {
  const sums: number[][] = [];
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] < 0) continue;
    const sum = (sums[labels[row]] ??= [0, 0, 0, 0]);
    for (let channel = 0; channel < 3; channel++)
      sum[channel] += rgba[4 * tableRows[row] + channel];
    sum[3]++;
  }
  return sums.map(([red, green, blue, count]) =>
    slotOf([red / count, green / count, blue / count]),
  );
}

/**
 * Each cluster's colour, as a slot: its centre where that is a colour, and otherwise the mean of its
 * pixels. One with neither is a hole. `inChannels` is false for centres in a space of their own.
 */
export function clusterColors(
  { table, tableRows, features }: Prepared,
  { labels, centers, centerClusters }: Pick<Frame, 'labels' | 'centers' | 'centerClusters'>,
  inChannels: boolean,
): number[] {
  const dims = CHANNELS.length;
  const areChannels =
    features.length === dims &&
    features.every((each) => each.type === 'number' && !('byRow' in each));
  if (!inChannels || !areChannels || centerClusters || centers.length === 0) {
    return meanColors(table.picture!, tableRows, labels);
  }
  return Array.from({ length: centers.length / dims }, (_, cluster) =>
    slotOf(toDataUnits(features, [...centers.subarray(cluster * dims, (cluster + 1) * dims)])),
  );
}
