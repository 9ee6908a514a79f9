export const hierarchy = {
  'hierarchy.dendrogram': 'Dendrogram',
  'hierarchy.drag': 'drag the cut',
  'hierarchy.cut': 'Cut of the dendrogram',
  'hierarchy.condensed': 'Condensed tree',
  'hierarchy.area': 'area is stability',
  'hierarchy.condensedNote':
    'Clusters splitting and shrinking as density rises. Those chosen are in colour.',
  'hierarchy.distance': 'Height',
  'hierarchy.spread': 'Distance to centre',
  'hierarchy.density': 'Density λ',
  'hierarchy.sides': 'Rows',
  'hierarchy.sizes': '{{first}} + {{second}}',
  'hierarchy.ownK':
    'The method has chosen k. Move it to take more or fewer clusters from the tree.',
  'hierarchy.useOwnK': 'Let the method choose k',
};
