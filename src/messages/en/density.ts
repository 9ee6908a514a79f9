export const density = {
  'density.notPositive': '{{name}} must be a number above 0, but it is {{value}}.',
  'density.allNoise': 'Every row is noise: none has enough neighbours to start a cluster.',
  'density.mostlyNoise': 'Most rows are noise, so the clusters describe little of the data.',
  'density.oneCluster': 'These settings find only one cluster.',
  'density.crowded': 'These settings break the data into {{k}} clusters, too many to be useful.',
  'density.noiseShare_one': '{{count}} row ({{share, percent}}) is noise and is in no cluster.',
  'density.noiseShare_other':
    '{{count}} rows ({{share, percent}}) are noise and are in no cluster.',
  'setting.noise': 'Noise',
  'noise.keep': 'Keep apart',
  'noise.nearest': 'Join nearest',
  'density.adopted_one':
    '{{count}} noise row ({{share, percent}}) takes the cluster of its nearest clustered row.',
  'density.adopted_other':
    '{{count}} noise rows ({{share, percent}}) each take the cluster of their nearest clustered row.',
  'density.code.adopt': 'give each noise point the cluster of its nearest clustered point',
  'density.work.adopt': '{{name}} was noise, at x. Its nearest clustered row is {{other}}, at y.',
};
