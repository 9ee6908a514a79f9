export const kmeans = {
  'kmeans.measure.sse': 'SSE',
  'kmeans.measure.distance': 'total distance',
  'kmeans.middle.euclidean': 'mean',
  'kmeans.middle.manhattan': 'median',
  'kmeans.middle.cosine': 'mean direction',
  'kmeans.seed.opening': 'The first centre is a point picked at random.',
  'kmeans.seed.greedy_one':
    'Centre {{placed}} of {{k}} is the best of {{trials}} points drawn at random, with distant points more likely.',
  'kmeans.seed.greedy_other':
    '{{count}} more centres make {{placed}} of {{k}}; each is the best of {{trials}} points drawn at random, with distant points more likely.',
  'kmeans.seed.farthest_one':
    'Centre {{placed}} of {{k}} is the point furthest from the centres so far.',
  'kmeans.seed.farthest_other':
    '{{count}} more centres make {{placed}} of {{k}}; each is the point furthest from the centres before it.',
  'kmeans.seed.random_one': 'Centre {{placed}} of {{k}} is a point picked at random.',
  'kmeans.seed.random_other':
    '{{count}} points picked at random become centres, making {{placed}} of {{k}}.',
  'kmeans.seed.box_one':
    'Centre {{placed}} of {{k}} is dropped at random within the range of the data.',
  'kmeans.seed.box_other':
    '{{count}} centres are dropped at random within the range of the data, making {{placed}} of {{k}}.',
  'kmeans.seed.first_one': 'Centre {{placed}} of {{k}} starts on point {{placed}}.',
  'kmeans.seed.first_other':
    '{{count}} more centres start on the first points in order, making {{placed}} of {{k}}.',
  'kmeans.seed.manual_one': 'The centre starts where you placed it.',
  'kmeans.seed.manual_other': 'The {{count}} centres start where you placed them.',
  'kmeans.seed.canopy_one': 'Canopy found one canopy, and the centre starts there.',
  'kmeans.seed.canopy_other': 'Canopy found {{count}} canopies, and a centre starts on each.',
  'kmeans.seed.distinct_one': 'There is only one distinct point, so it is the only centre.',
  'kmeans.seed.distinct_other': 'There are only {{count}} distinct points, so each gets a centre.',
  'kmeans.restart':
    'Of {{restarts}} starts, number {{winner}} ends with the lowest {{measure}}, so it is the one shown.',
  'kmeans.assign.all_one': 'The point joined its nearest centre; {{measure}} is {{cost}}.',
  'kmeans.assign.all_other':
    'All {{count}} points joined their nearest centre; {{measure}} is {{cost}}.',
  'kmeans.assign_one': '{{count}} point changed cluster; {{measure}} fell {{fall, percent}}.',
  'kmeans.assign_other': '{{count}} points changed cluster; {{measure}} fell {{fall, percent}}.',
  'kmeans.assign.none': 'No point changed cluster; {{measure}} is {{cost}}.',
  'kmeans.update':
    'Each centre moved to the {{middle}} of its points, by at most {{shift}}; {{measure}} fell {{fall, percent}}.',
  'kmeans.update.plain':
    'The other centres moved to the {{middle}} of the points left to them, by at most {{shift}}.',
  'kmeans.relocate_one':
    'One centre attracted no points, so it jumped to the point furthest from its own centre.',
  'kmeans.relocate_other':
    '{{count}} centres attracted no points, so they jumped to the points furthest from their own centres.',
  'kmeans.stop.settled': 'no point changed cluster in iteration {{count}}',
  'kmeans.stop.still': 'no centre moved in iteration {{count}}',
  'kmeans.stop.tolerance': 'no centre moved further than {{tol}} in iteration {{count}}',
  'kmeans.stop.limit_one': 'the limit of {{count}} iteration was reached',
  'kmeans.stop.limit_other': 'the limit of {{count}} iterations was reached',
  'kmeans.converged':
    'At {{measure}} {{cost}}, {{reason}}; this may be only a local optimum, so splits and merges are tried next.',
  'kmeans.converged.better':
    'The move is kept: {{reason}}, and {{measure}} is {{cost}}, which is {{gain, percent}} lower than before the split.',
  'kmeans.split_one':
    'The cluster with the largest {{measure}} was split in two; with the extra centre settled, {{measure}} is {{cost}}.',
  'kmeans.split_other':
    'The {{count}} clusters with the largest {{measure}} were each split in two; with the extra centres settled, {{measure}} is {{cost}}.',
  'kmeans.split.outlying_one':
    'The outlying points of one cluster got a centre of their own; with it settled, {{measure}} is {{cost}}.',
  'kmeans.split.outlying_other':
    'The outlying points of {{count}} clusters got centres of their own; with those settled, {{measure}} is {{cost}}.',
  'kmeans.split.sample_one':
    'On a sample of {{sample}} points, the cluster with the largest {{measure}} was split in two.',
  'kmeans.split.sample_other':
    'On a sample of {{sample}} points, the {{count}} clusters with the largest {{measure}} were each split in two.',
  'kmeans.merge.sse_one':
    'The pair of clusters that adds least to the {{measure}} was merged, leaving {{k}} again.',
  'kmeans.merge.sse_other':
    'The {{count}} pairs of clusters that add least to the {{measure}} were merged, leaving {{k}} again.',
  'kmeans.merge.nearest_one': 'The two nearest centres were merged, leaving {{k}} again.',
  'kmeans.merge.nearest_other':
    'The {{count}} nearest pairs of centres were merged, leaving {{k}} again.',
  'kmeans.done': 'Stopped because {{reason}}; {{measure}} is {{cost}}.',
  'kmeans.done.distinct_one': 'Stopped at once: every point lies on the one centre.',
  'kmeans.done.distinct_other':
    'Stopped at once: every point lies on one of the {{count}} centres.',
  'kmeans.done.unmoved':
    'Stopped because {{reason}}, and splitting and merging did not help; {{measure}} is {{cost}}.',
  'kmeans.done.refined_one':
    'Stopped because no further split and merge helped; {{count}} move lowered {{measure}} by {{gain, percent}} to {{cost}}.',
  'kmeans.done.refined_other':
    'Stopped because no further split and merge helped; {{count}} moves lowered {{measure}} by {{gain, percent}} to {{cost}}.',
  'kmeans.done.moveLimit':
    'Stopped at the limit of {{count}} split-and-merge moves, which lowered {{measure}} by {{gain, percent}} to {{cost}}.',
  'kmeans.bisecting.start_one': 'The point starts as one cluster; {{measure}} is {{cost}}.',
  'kmeans.bisecting.start_other':
    'All {{count}} points start in one cluster; {{measure}} is {{cost}}.',
  'kmeans.bisecting.candidates_one':
    'One cluster can be split; cutting its {{size}} points in two would lower {{measure}} by {{gain}}.',
  'kmeans.bisecting.candidates_other':
    'Of {{count}} trial splits, cutting the cluster of {{size}} points would lower {{measure}} most, by {{gain}}.',
  'kmeans.bisecting.gain': '−{{gain}}',
  'kmeans.bisecting.bisect':
    'The cluster of {{size}} points was split into {{first}} and {{second}}; {{measure}} fell {{fall, percent}}.',
  'kmeans.bisecting.done_one': 'Stopped on reaching {{count}} cluster; {{measure}} is {{cost}}.',
  'kmeans.bisecting.done_other': 'Stopped on reaching {{count}} clusters; {{measure}} is {{cost}}.',
  'kmeans.bisecting.stuck_one':
    'Stopped at {{count}} cluster, because no cluster has different points left to split.',
  'kmeans.bisecting.stuck_other':
    'Stopped at {{count}} clusters, because no cluster has different points left to split.',
  'kmeans.notice.distinct_one':
    'Only one distinct row exists, so there is one cluster instead of {{k}}.',
  'kmeans.notice.distinct_other':
    'Only {{count}} distinct rows exist, so there are {{count}} clusters instead of {{k}}.',
  'kmeans.notice.directions_one':
    'The rows all point one way, so cosine distance finds one cluster instead of {{k}}.',
  'kmeans.notice.directions_other':
    'The rows point in only {{count}} directions, so cosine distance finds {{count}} clusters instead of {{k}}.',
  'kmeans.notice.limit_one':
    'K-means stopped at its limit of {{count}} iteration before it settled. Raise the limit to let it finish.',
  'kmeans.notice.limit_other':
    'K-means stopped at its limit of {{count}} iterations before it settled. Raise the limit to let it finish.',
  'kmeans.notice.empty_one': 'One centre ended with no rows and was dropped.',
  'kmeans.notice.empty_other': '{{count}} centres ended with no rows and were dropped.',
  'kmeans.noStart': 'There are no starting centres. Place at least one, or choose another start.',
  'kmeans.badStart_one': 'Each starting centre needs {{count}} number, one for each feature.',
  'kmeans.badStart_other': 'Each starting centre needs {{count}} numbers, one for each feature.',
  'kmeans.tooManyCenters': 'K-means takes at most {{most}} centres, but was given {{count}}.',
  'kmeans.tooLarge':
    'The value {{value}} is too large to measure distances with. Scale the features, or treat it as missing.',
};
