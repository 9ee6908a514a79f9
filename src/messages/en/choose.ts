export const choose = {
  'assess.none': 'No cluster structure: up to k = {{top}}, nothing splits the rows clearly.',
  'assess.nothingToSplit':
    'No cluster structure: there are too few distinct rows to compare splits.',
  'assess.arbitrary':
    'If you need groups, k = {{k}} does best, but it is an arbitrary segmentation.',
  'assess.apart': '{{groups}} groups stand apart, with clear space between them.',
  'assess.joined':
    '{{groups}} groups stand apart, though K-means draws their borders only roughly.',
  'assess.cut':
    '{{groups}} groups stand apart, but K-means cuts across them. It suits round groups of similar size.',
  'assess.overlapping':
    '{{groups}} groups fit best. Some of them touch, so their borders are soft.',
  'assess.loose':
    '{{groups}} groups fit best, but most run into each other, so a nearby k may serve as well.',
  'assess.repeats': 'The rows are repeats of just {{groups}} points.',
  'assess.curved':
    'The rows form {{groups}} dense shapes, and K-means cannot follow their curves. DBSCAN can.',
  'assess.beyond':
    'A finer look finds {{groups}} groups or more, but the curves stop at k = {{top}}.',
  'assess.strays_one': 'One more cluster holds only stray rows.',
  'assess.strays_other': '{{count}} more clusters hold only stray rows.',
  'assess.dissent': 'Not every sign agrees: {{picks}}.',
  'assess.elbowPicks': 'the elbow says {{k}}',
  'assess.gapPicks': 'the gap says {{k}}',
  'assess.silhouettePicks': 'the silhouette says {{k}}',
  'assess.nested': 'The groups nest, so k = {{k}} is a good coarser choice.',
  'assess.extend': 'The best k may lie beyond the range. Extend it to {{k}} to see.',
  'assess.skewed': 'One group holds nearly all the rows. The rest may be only its long tail.',
  'assess.fewRows': 'With so few rows, this is only a hint.',
  'assess.unreliable':
    'This verdict is unreliable: these settings give poor fits. Use greedy k-means++ with refinement and the default limits.',
};
