export const exporting = {
  'export.notByCenter':
    'In this result, rows do not simply belong to the nearest centre, so the centres cannot assign other rows. Export the rows with clusters, or use K-means.',
  'export.noClusters': 'There are no clusters to export.',
  'export.notInScikitLearn':
    "scikit-learn has nothing that gives this method's result. Export the rows with clusters, or use K-means, mean shift or DBSCAN.",
  'export.notModel': 'This is not a Clusterlens model file. Save one from the Export menu.',
  'export.newerModel':
    'This model file has format {{format, plain}}, and this version of Clusterlens reads format {{known, plain}}. Update Clusterlens to open it.',
  'export.damagedModel': 'This model file is damaged: “{{part}}” is missing or wrong.',
};
