import type { kmeans as english } from '../en/kmeans';

export const kmeans: Record<keyof typeof english, string> = {
  'kmeans.measure.sse': 'SSE',
  'kmeans.measure.distance': '总距离',
  'kmeans.middle.euclidean': '均值',
  'kmeans.middle.manhattan': '中位数',
  'kmeans.middle.cosine': '平均方向',
  'kmeans.seed.opening': '随机选取一个点作为第一个中心。',
  'kmeans.seed.greedy_one':
    '随机抽取 {{trials}} 个点（越远越容易抽中），取最优者作为第 {{placed}} 个中心（共 {{k}} 个）。',
  'kmeans.seed.greedy_other':
    '再放置 {{count}} 个中心，已有 {{placed}} 个（共 {{k}} 个）；每个都是随机抽取的 {{trials}} 个点中的最优者，越远的点越容易抽中。',
  'kmeans.seed.farthest_one': '第 {{placed}} 个中心（共 {{k}} 个）是离已有中心最远的点。',
  'kmeans.seed.farthest_other':
    '再放置 {{count}} 个中心，已有 {{placed}} 个（共 {{k}} 个）；每个都是离已有中心最远的点。',
  'kmeans.seed.random_one': '随机选取一个点作为第 {{placed}} 个中心（共 {{k}} 个）。',
  'kmeans.seed.random_other':
    '随机选取 {{count}} 个点作为中心，已有 {{placed}} 个（共 {{k}} 个）。',
  'kmeans.seed.box_one': '在数据范围内随机放置第 {{placed}} 个中心（共 {{k}} 个）。',
  'kmeans.seed.box_other':
    '在数据范围内随机放置 {{count}} 个中心，已有 {{placed}} 个（共 {{k}} 个）。',
  'kmeans.seed.first_one': '第 {{placed}} 个中心（共 {{k}} 个）从第 {{placed}} 个点出发。',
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
  'kmeans.bisecting.start_one': '这个点起初自成一簇；{{measure}} 为 {{cost}}。',
  'kmeans.bisecting.start_other': '全部 {{count}} 个点起初同属一个簇；{{measure}} 为 {{cost}}。',
  'kmeans.bisecting.candidates_one':
    '有一个簇可以拆分；将它的 {{size}} 个点一分为二可使 {{measure}} 下降 {{gain}}。',
  'kmeans.bisecting.candidates_other':
    '在 {{count}} 种试拆分中，拆分含 {{size}} 个点的簇可使 {{measure}} 下降最多，降幅为 {{gain}}。',
  'kmeans.bisecting.gain': '−{{gain}}',
  'kmeans.bisecting.bisect':
    '含 {{size}} 个点的簇被拆成 {{first}} 个点和 {{second}} 个点；{{measure}} 下降了 {{fall, percent}}。',
  'kmeans.bisecting.done_one': '已达到 {{count}} 个簇，停止；{{measure}} 为 {{cost}}。',
  'kmeans.bisecting.done_other': '已达到 {{count}} 个簇，停止；{{measure}} 为 {{cost}}。',
  'kmeans.bisecting.stuck_one': '在 {{count}} 个簇时停止：各簇中已没有可拆分的不同点。',
  'kmeans.bisecting.stuck_other': '在 {{count}} 个簇时停止：各簇中已没有可拆分的不同点。',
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
};
