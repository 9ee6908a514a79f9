export const en = {
  'setting.init': 'Start',
  'setting.start': 'Starting centres',
  'setting.refine': 'Refine by split and merge',
  'setting.merge': 'Merge by',
  'setting.bounds': 'Skip distances with bounds',
  'algo.kmeans': 'K-means',
  'algo.kmeansNote': 'Use it for round groups of similar size. It is the fastest.',
  'init.greedy': 'Greedy k-means++',
  'init.random': 'Random rows',
  'init.box': 'Uniform in the box',
  'init.first': 'First k rows',
  'init.farthest': 'Farthest point',
  'init.canopy': 'Canopy centres',
  'init.manual': 'By hand',
  'merge.sse': 'Least SSE increase',
  'merge.nearest': 'Nearest centres',
  'kmeans.measure.sse': 'SSE',
  'kmeans.measure.distance': 'total distance',
  'kmeans.middle.euclidean': 'mean',
  'kmeans.middle.manhattan': 'median',
  'kmeans.middle.cosine': 'mean direction',
  'kmeans.seed.opening': 'Centre 0 is a point picked at random.',
  'kmeans.seed.left': '{{left}} more to place',
  'kmeans.seed.allPlaced': 'none is left to place',
  'kmeans.seed.greedy_one':
    'Centre {{center}} is the best of {{trials}} points drawn at random, with distant points more likely; {{left}}.',
  'kmeans.seed.greedy_other':
    '{{count}} more centres make {{placed}} of {{k}}; each is the best of {{trials}} points drawn at random, with distant points more likely.',
  'kmeans.seed.farthest_one':
    'Centre {{center}} is the point furthest from the centres so far; {{left}}.',
  'kmeans.seed.farthest_other':
    '{{count}} more centres make {{placed}} of {{k}}; each is the point furthest from the centres before it.',
  'kmeans.seed.random_one': 'Centre {{center}} is a point picked at random; {{left}}.',
  'kmeans.seed.random_other':
    '{{count}} points picked at random become centres, making {{placed}} of {{k}}.',
  'kmeans.seed.box_one':
    'Centre {{center}} is dropped at random within the range of the data; {{left}}.',
  'kmeans.seed.box_other':
    '{{count}} centres are dropped at random within the range of the data, making {{placed}} of {{k}}.',
  'kmeans.seed.first_one': 'Centre {{center}} starts on {{name}}; {{left}}.',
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
  'kmeans.code.place': 'place k centres ({{start}})',
  'kmeans.code.relocate': 'move any empty centre to the furthest point',
  'kmeans.code.update': 'move each centre to the {{middle}} of its points',
  'kmeans.code.settled': 'until nothing changes',
  'kmeans.code.split': 'split the clusters with the largest {{measure}}',
  'kmeans.code.merge': 'merge back to k, and run lines 2–6 again',
  'kmeans.code.refined': 'until {{measure}} stops falling',
  'kmeans.work.placed': 'Where the centres stand now:',
  'kmeans.work.seed':
    '{{center}} is the point x = {{at}}. D is a point’s distance to the nearest earlier centre.',
  'kmeans.work.odds': 'P is its chance in each draw. In an even draw it would be {{even}}.',
  'kmeans.work.pair': 'The centres a = {{a}} and b = {{b}} of the step before become one.',
  'kmeans.work.pairSized':
    'The centres a = {{a}} and b = {{b}} of the step before, with m and n points, become one.',
};

export const zh: Record<keyof typeof en, string> = {
  'setting.init': '初始化',
  'setting.start': '初始中心',
  'setting.refine': '用分裂与合并优化',
  'setting.merge': '合并依据',
  'setting.bounds': '用距离界跳过计算',
  'algo.kmeans': 'K-means',
  'algo.kmeansNote': '适用于大小相近的圆形簇，速度最快。',
  'init.greedy': '贪心 k-means++',
  'init.random': '随机行',
  'init.box': '包围盒内均匀',
  'init.first': '前 k 行',
  'init.farthest': '最远点',
  'init.canopy': 'Canopy 中心',
  'init.manual': '手动放置',
  'merge.sse': 'SSE 增加最少',
  'merge.nearest': '最近的中心',
  'kmeans.measure.sse': 'SSE',
  'kmeans.measure.distance': '总距离',
  'kmeans.middle.euclidean': '均值',
  'kmeans.middle.manhattan': '中位数',
  'kmeans.middle.cosine': '平均方向',
  'kmeans.seed.opening': '随机选取一个点作为中心 0。',
  'kmeans.seed.left': '还要放置 {{left}} 个',
  'kmeans.seed.allPlaced': '中心已全部放好',
  'kmeans.seed.greedy_one':
    '随机抽取 {{trials}} 个点（越远越容易抽中），取最优者作为中心 {{center}}；{{left}}。',
  'kmeans.seed.greedy_other':
    '再放置 {{count}} 个中心，已有 {{placed}} 个（共 {{k}} 个）；每个都是随机抽取的 {{trials}} 个点中的最优者，越远的点越容易抽中。',
  'kmeans.seed.farthest_one': '中心 {{center}} 是离已有中心最远的点；{{left}}。',
  'kmeans.seed.farthest_other':
    '再放置 {{count}} 个中心，已有 {{placed}} 个（共 {{k}} 个）；每个都是离已有中心最远的点。',
  'kmeans.seed.random_one': '随机选取一个点作为中心 {{center}}；{{left}}。',
  'kmeans.seed.random_other':
    '随机选取 {{count}} 个点作为中心，已有 {{placed}} 个（共 {{k}} 个）。',
  'kmeans.seed.box_one': '在数据范围内随机放置中心 {{center}}；{{left}}。',
  'kmeans.seed.box_other':
    '在数据范围内随机放置 {{count}} 个中心，已有 {{placed}} 个（共 {{k}} 个）。',
  'kmeans.seed.first_one': '中心 {{center}} 从 {{name}} 出发；{{left}}。',
  'kmeans.seed.first_other':
    '按顺序取最前面的点，放置 {{count}} 个中心，已有 {{placed}} 个（共 {{k}} 个）。',
  'kmeans.seed.manual_one': '中心从你放置的位置出发。',
  'kmeans.seed.manual_other': '{{count}} 个中心从你放置的位置出发。',
  'kmeans.seed.canopy_one': 'Canopy 找到一个冠层，中心从那里出发。',
  'kmeans.seed.canopy_other': 'Canopy 找到 {{count}} 个冠层，每个冠层上放置一个中心。',
  'kmeans.seed.distinct_one': '只有一个不同的点，它就是唯一的中心。',
  'kmeans.seed.distinct_other': '只有 {{count}} 个不同的点，因此每个点上放置一个中心。',
  'kmeans.restart':
    '{{restarts}} 次起始中，第 {{winner}} 次最终的 {{measure}} 最低，因此展示这一次。',
  'kmeans.assign.all_one': '这个点归入最近的中心；{{measure}} 为 {{cost}}。',
  'kmeans.assign.all_other': '全部 {{count}} 个点归入最近的中心；{{measure}} 为 {{cost}}。',
  'kmeans.assign_one': '{{count}} 个点换了簇；{{measure}} 下降了 {{fall, percent}}。',
  'kmeans.assign_other': '{{count}} 个点换了簇；{{measure}} 下降了 {{fall, percent}}。',
  'kmeans.assign.none': '没有点换簇；{{measure}} 为 {{cost}}。',
  'kmeans.update':
    '每个中心移到本簇各点的{{middle}}处，最多移动了 {{shift}}；{{measure}} 下降了 {{fall, percent}}。',
  'kmeans.update.plain': '其余中心移到本簇剩余各点的{{middle}}处，最多移动了 {{shift}}。',
  'kmeans.relocate_one': '有一个中心没有分到点，于是跳到离所属中心最远的点上。',
  'kmeans.relocate_other': '有 {{count}} 个中心没有分到点，于是跳到离所属中心最远的那些点上。',
  'kmeans.stop.settled': '第 {{count}} 次迭代中没有点换簇',
  'kmeans.stop.still': '第 {{count}} 次迭代中没有中心移动',
  'kmeans.stop.tolerance': '第 {{count}} 次迭代中没有中心的移动超过 {{tol}}',
  'kmeans.stop.limit_one': '已达到 {{count}} 次迭代的上限',
  'kmeans.stop.limit_other': '已达到 {{count}} 次迭代的上限',
  'kmeans.converged':
    '{{measure}} 为 {{cost}} 时，{{reason}}；这可能只是局部最优，接下来尝试拆分与合并。',
  'kmeans.converged.better':
    '保留这次调整：{{reason}}，{{measure}} 为 {{cost}}，比拆分前低 {{gain, percent}}。',
  'kmeans.split_one':
    '将 {{measure}} 最大的簇一分为二；新增的中心稳定后，{{measure}} 为 {{cost}}。',
  'kmeans.split_other':
    '将 {{measure}} 最大的 {{count}} 个簇各自一分为二；新增的中心稳定后，{{measure}} 为 {{cost}}。',
  'kmeans.split.outlying_one':
    '一个簇里偏远的点有了自己的中心；新中心稳定后，{{measure}} 为 {{cost}}。',
  'kmeans.split.outlying_other':
    '{{count}} 个簇里偏远的点有了自己的中心；新中心稳定后，{{measure}} 为 {{cost}}。',
  'kmeans.split.sample_one': '在 {{sample}} 个点的样本上，将 {{measure}} 最大的簇一分为二。',
  'kmeans.split.sample_other':
    '在 {{sample}} 个点的样本上，将 {{measure}} 最大的 {{count}} 个簇各自一分为二。',
  'kmeans.merge.sse_one': '合并使 {{measure}} 增加最少的一对簇，重新回到 {{k}} 个簇。',
  'kmeans.merge.sse_other': '合并使 {{measure}} 增加最少的 {{count}} 对簇，重新回到 {{k}} 个簇。',
  'kmeans.merge.nearest_one': '合并距离最近的两个中心，重新回到 {{k}} 个簇。',
  'kmeans.merge.nearest_other': '合并距离最近的 {{count}} 对中心，重新回到 {{k}} 个簇。',
  'kmeans.done': '已停止：{{reason}}；{{measure}} 为 {{cost}}。',
  'kmeans.done.distinct_one': '立即停止：所有点都落在唯一的中心上。',
  'kmeans.done.distinct_other': '立即停止：每个点都落在 {{count}} 个中心之一上。',
  'kmeans.done.unmoved':
    '已停止：{{reason}}，且尝试过的拆分与合并都没能使 {{measure}} 低于 {{cost}}。',
  'kmeans.done.refined_one':
    '已停止：继续拆分与合并不再有改善；{{count}} 次调整使 {{measure}} 下降了 {{gain, percent}}，降至 {{cost}}。',
  'kmeans.done.refined_other':
    '已停止：继续拆分与合并不再有改善；{{count}} 次调整使 {{measure}} 下降了 {{gain, percent}}，降至 {{cost}}。',
  'kmeans.done.moveLimit':
    '已达到 {{count}} 次拆分与合并的上限；{{measure}} 下降了 {{gain, percent}}，降至 {{cost}}。',
  'kmeans.notice.distinct_one': '只有一种不同的行，因此只得到一个簇，而不是 {{k}} 个。',
  'kmeans.notice.distinct_other':
    '只有 {{count}} 种不同的行，因此得到 {{count}} 个簇，而不是 {{k}} 个。',
  'kmeans.notice.directions_one': '所有行方向相同，因此余弦距离只得到一个簇，而不是 {{k}} 个。',
  'kmeans.notice.directions_other':
    '各行只有 {{count}} 个方向，因此余弦距离得到 {{count}} 个簇，而不是 {{k}} 个。',
  'kmeans.notice.limit_one':
    'K-means 在稳定之前就达到了 {{count}} 次迭代的上限。提高上限可让它运行完。',
  'kmeans.notice.limit_other':
    'K-means 在稳定之前就达到了 {{count}} 次迭代的上限。提高上限可让它运行完。',
  'kmeans.notice.empty_one': '有一个中心最终没有分到任何行，已被去掉。',
  'kmeans.notice.empty_other': '有 {{count}} 个中心最终没有分到任何行，已被去掉。',
  'kmeans.noStart': '没有起始中心。请至少放置一个，或改用其他起始方式。',
  'kmeans.badStart_one': '每个起始中心需要 {{count}} 个数，每个特征一个。',
  'kmeans.badStart_other': '每个起始中心需要 {{count}} 个数，每个特征一个。',
  'kmeans.tooManyCenters': 'K-means 最多支持 {{most}} 个中心，但给出了 {{count}} 个。',
  'kmeans.tooLarge': '数值 {{value}} 太大，无法计算距离。请缩放特征，或将它视为缺失值。',
  'kmeans.code.place': '放置 k 个中心（{{start}}）',
  'kmeans.code.relocate': '把没有点的中心移到最远的点上',
  'kmeans.code.update': '把每个中心移到所属点的{{middle}}',
  'kmeans.code.settled': '直到不再变化',
  'kmeans.code.split': '分裂 {{measure}} 最大的簇',
  'kmeans.code.merge': '合并回 k 个，再执行第 2–6 行',
  'kmeans.code.refined': '直到 {{measure}} 不再下降',
  'kmeans.work.placed': '中心现在的位置：',
  'kmeans.work.seed': '{{center}} 是点 x = {{at}}。D 是一个点到已有中心的最近距离。',
  'kmeans.work.odds': 'P 是它每次被抽中的概率；若均匀抽取，则为 {{even}}。',
  'kmeans.work.pair': '上一步的中心 a = {{a}} 和 b = {{b}} 合而为一。',
  'kmeans.work.pairSized': '上一步的中心 a = {{a}} 和 b = {{b}}（各有 m 和 n 个点）合而为一。',
};

declare module '../../messages/message' {
  interface Areas {
    kmeans: typeof en;
  }
}
