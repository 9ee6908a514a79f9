import type { density as english } from '../en/density';

export const density: Record<keyof typeof english, string> = {
  'density.notPositive': '{{name}} 必须是大于 0 的数，当前为 {{value}}。',
  'density.allNoise': '所有行都是噪声：没有哪一行的邻居多到足以形成簇。',
  'density.mostlyNoise': '大多数行是噪声，这些簇只能说明一小部分数据。',
  'density.oneCluster': '当前设置只找到一个簇。',
  'density.crowded': '当前设置把数据分成了 {{k}} 个簇，数量太多，难以使用。',
  'density.noiseShare_one': '有 {{count}} 行（{{share, percent}}）是噪声，不属于任何簇。',
  'density.noiseShare_other': '有 {{count}} 行（{{share, percent}}）是噪声，不属于任何簇。',
  'setting.noise': '噪声',
  'noise.keep': '单独保留',
  'noise.nearest': '归入最近的簇',
  'density.adopted_one': '{{count}} 行噪声（{{share, percent}}）归入离它最近的已入簇行所在的簇。',
  'density.adopted_other':
    '{{count}} 行噪声（{{share, percent}}）各自归入离它最近的已入簇行所在的簇。',
  'density.code.adopt': '把每个噪声点归入离它最近的已入簇点所在的簇',
  'density.work.adopt': '{{name}} 原是噪声，位于 x。离它最近的已入簇行是 {{other}}，位于 y。',
};
