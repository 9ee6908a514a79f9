export const density = {
  'density.notPositive': '{{name}} must be a number above 0, but it is {{value}}.',
  'density.allNoise': 'Every row is noise: none has enough neighbours to start a cluster.',
  'density.mostlyNoise': 'Most rows are noise, so the clusters describe little of the data.',
  'density.oneCluster': 'These settings find only one cluster.',
  'density.crowded': 'These settings break the data into {{k}} clusters, too many to be useful.',
};
