export const density = {
  'density.notPositive': '{{name}} must be a number above 0, but it is {{value}}.',
  'density.allNoise': 'Every row is noise: none has enough neighbours to start a cluster.',
  'density.mostlyNoise': 'Most rows are noise, so the clusters describe little of the data.',
  'density.oneCluster': 'These settings find only one cluster.',
  'density.crowded': 'These settings break the data into {{k}} clusters, too many to be useful.',

  'dbscan.badMinPts': 'minPts must be a whole number from 1 up, but it is {{minPts}}.',
  'dbscan.start':
    'A row is a core point if its ball of radius eps = {{eps}} holds at least minPts = {{minPts}} rows, itself included.',
  'dbscan.open_one':
    'A free core point opens cluster {{cluster}}, and its {{count}} free neighbour becomes the frontier.',
  'dbscan.open_other':
    'A free core point opens cluster {{cluster}}, and its {{count}} free neighbours become the frontier.',
  'dbscan.expand_one':
    'Cluster {{cluster}} searches around {{count}} row and gains {{added}}: it now has {{size}}, with {{frontier}} on the frontier.',
  'dbscan.expand_other':
    'Cluster {{cluster}} searches around {{count}} rows and gains {{added}}: it now has {{size}}, with {{frontier}} on the frontier.',
  'dbscan.complete':
    'The frontier is empty, so cluster {{cluster}} is complete with {{size}} rows.',
  'dbscan.small_one': 'Cluster {{first}} opens and fills in the same way, reaching size {{size}}.',
  'dbscan.small_other':
    'Clusters {{first}} to {{last}} open and fill in the same way, with {{size}} rows in all.',
  'dbscan.noise_one':
    '{{count}} row ({{share, percent}}) has no core point within eps, so it is noise.',
  'dbscan.noise_other':
    '{{count}} rows ({{share, percent}}) have no core point within eps, so they are noise.',
  'dbscan.done_one':
    'Stopped because no core point is left free: {{count}} cluster, with {{core}} core, {{border}} border and {{noise}} noise points.',
  'dbscan.done_other':
    'Stopped because no core point is left free: {{count}} clusters, with {{core}} core, {{border}} border and {{noise}} noise points.',
  'dbscan.noCore': 'Stopped because no row has minPts = {{minPts}} rows within eps = {{eps}}.',
  'dbscan.noiseShare_one': '{{count}} row ({{share, percent}}) is noise and is in no cluster.',
  'dbscan.noiseShare_other': '{{count}} rows ({{share, percent}}) are noise and are in no cluster.',
  'dbscan.tryEps': 'Try eps = {{eps}}',
  'dbscan.tryBoth': 'Try eps = {{eps}} and minPts = {{minPts}}',

  'meanShift.metric':
    'Mean shift moves to means, which only suit Euclidean distance. Choose Euclidean, or use DBSCAN or Canopy.',
  'meanShift.seedGrid_one':
    '{{count}} window of radius {{bandwidth}} starts at the grid point nearest to the rows.',
  'meanShift.seedGrid_other':
    '{{count}} windows of radius {{bandwidth}} start at the grid points nearest to the rows.',
  'meanShift.seedRows_one': 'A window of radius {{bandwidth}} starts at the only row.',
  'meanShift.seedRows_other':
    'A window of radius {{bandwidth}} starts at each of the {{count}} rows.',
  'meanShift.seedInstead':
    'Too few grid points have a row within {{bandwidth}}, so a window starts at each of the {{count}} rows.',
  'meanShift.shift':
    'Shift {{shifts}}: each window moves to the mean of its rows, by at most {{longest}}, leaving {{moving}} of {{windows}} still climbing.',
  'meanShift.merge_one':
    'Windows within {{bandwidth}} of a fuller one merge into it, leaving {{count}} mode out of {{windows}}.',
  'meanShift.merge_other':
    'Windows within {{bandwidth}} of a fuller one merge into it, leaving {{count}} modes out of {{windows}}.',
  'meanShift.done_one':
    'Stopped because every window had settled by shift {{shifts}}; all rows join the one mode.',
  'meanShift.done_other':
    'Stopped because every window had settled by shift {{shifts}}; each row joins the nearest of the {{count}} modes.',
  'meanShift.limit':
    'Stopped at the iteration limit of {{maxIter}}, with {{moving}} of the windows still climbing; each row joins its nearest mode.',
  'meanShift.try': 'Try bandwidth = {{bandwidth}}',

  'canopy.order': 'T2 ({{t2}}) must be smaller than T1 ({{t1}}). Lower T2 or raise T1.',
  'canopy.one_one':
    'Canopy {{first}} holds only its own row within T1 = {{t1}}; that row leaves the list of possible centres, which now has {{left}}.',
  'canopy.one_other':
    'Canopy {{first}} holds {{count}} rows within T1 = {{t1}}, and takes {{removed}} within T2 = {{t2}} off the list of possible centres, which now has {{left}}.',
  'canopy.several':
    'Canopies {{first}} to {{last}} take {{removed}} rows within T2 = {{t2}} off the list of possible centres, which now has {{left}}.',
  'canopy.done_one': 'Stopped because the list is empty: {{count}} canopy holds every row.',
  'canopy.done_other':
    'Stopped because the list is empty: each row joins the nearest of the {{count}} canopy centres.',
  'canopy.forced': 'No thresholds find clearly separate groups, so these just divide the rows.',
  'canopy.try': 'Try T1 = {{t1}} and T2 = {{t2}}',
  'canopy.chose': 'Canopy chose k = {{count}}, with T1 = {{t1}} and T2 = {{t2}}.',
  'canopy.tooMany':
    'These thresholds give {{count}} canopies, and K-means takes at most {{limit}}. Try T1 = {{t1}} and T2 = {{t2}}.',
};
