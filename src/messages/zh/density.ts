import type { density as english } from '../en/density';

export const density: Record<keyof typeof english, string> = {
  'density.notPositive': '{{name}} 必须是大于 0 的数，当前为 {{value}}。',
  'density.allNoise': '所有行都是噪声：没有哪一行的邻居多到足以形成簇。',
  'density.mostlyNoise': '大多数行是噪声，这些簇只能说明一小部分数据。',
  'density.oneCluster': '当前设置只找到一个簇。',
  'density.crowded': '当前设置把数据分成了 {{k}} 个簇，数量太多，难以使用。',
};
