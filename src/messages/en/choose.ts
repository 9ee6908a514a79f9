export const choose = {
  'verdict.separate': '{{groups}} groups stand apart, with clear space between them.',
  'verdict.overlapping': '{{groups}} groups overlap but are real, so their borders are soft.',
  'verdict.continuous':
    'The rows form one continuous cloud, as customers and survey answers often do.',
  'verdict.segments':
    'It can still be divided: k = {{k}} gives the most useful segments. They are a convenience, not natural groups.',
  'verdict.nothingToSplit': 'There are too few distinct rows to compare splits.',
  'verdict.centers': 'K-means suits them.',
  'verdict.gaussians':
    'They differ in shape or spread, so a Gaussian mixture draws their borders better than K-means.',
  'verdict.density':
    'They are not round, so K-means cuts across them. HDBSCAN follows their shapes.',
  'verdict.strays_one': 'One more cluster holds only stray rows.',
  'verdict.strays_other': '{{count}} more clusters hold only stray rows.',
  'verdict.nested': 'They nest within {{k}} larger groups, which is a good coarser choice.',
  'verdict.beyond': 'The best k lies beyond the curves, which stop at {{kMax}}.',
  'verdict.fewRows': 'With so few rows, this is only a hint.',
  'verdict.useMethod': 'Use {{method}}, k = {{k}}',
  'verdict.following': 'Chosen by the verdict, until you pick a method.',
  'verdict.follow': 'Follow the verdict',
  'segments.caption': 'Ways to divide the cloud',
  'segments.divide': 'Divide into {{k}}',
  'segments.stability': 'Stability',
  'segments.smallest': 'Smallest',
  'segments.explained': 'Variance explained',
};
