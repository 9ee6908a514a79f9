export const en = {
  'algo.mixture': 'Gaussian mixture',
  'algo.mixtureNote':
    'Use it for stretched or overlapping groups, or to get each row’s probability.',
  'setting.covariance': 'Covariance',
  'covariance.full': 'Full',
  'covariance.tied': 'Tied',
  'covariance.diag': 'Diagonal',
  'covariance.spherical': 'Spherical',
  'mixture.shape.full': 'Each cluster has its own shape and tilt.',
  'mixture.shape.tied': 'All clusters share one shape and tilt.',
  'mixture.shape.diag': 'Each cluster stretches along the columns only.',
  'mixture.shape.spherical': 'Each cluster is round, with its own size.',
  'mixture.ellipses':
    'Ellipses lie two standard deviations out, and mixed colours mark shared rows.',

  'mixture.seed_one': 'One Gaussian is fitted to all the rows.',
  'mixture.seed_other':
    'K-means makes {{count}} clusters, and a Gaussian is fitted to the rows of each.',
  'mixture.seed.other':
    'Of {{restarts}} starts, number {{winner}} ends most likely; a Gaussian is fitted to each of its K-means clusters.',
  'mixture.seed.merged':
    'Of {{restarts}} starts, number {{winner}} ends most likely; its clusters come from merging those of a larger mixture.',
  'mixture.seed.sample':
    'The Gaussians start where the best of {{restarts}} starts ended on a sample of {{sample}} rows.',
  'mixture.expect':
    'E step {{count}}: each row is shared among the Gaussians by how likely each makes it; the log-likelihood is {{score}} a row.',
  'mixture.maximize':
    'M step {{count}}: each Gaussian is refitted to its share of the rows; the log-likelihood rose by {{gain}} a row.',
  'mixture.maximize.still':
    'M step {{count}}: each Gaussian already fits its share of the rows, and hardly moves.',
  'mixture.done':
    'Stopped because the log-likelihood had settled by iteration {{count}}, at {{score}} a row; each row joins its most probable Gaussian.',
  'mixture.done.limit':
    'Stopped at the iteration limit of {{count}}, with a log-likelihood of {{score}} a row; each row joins its most probable Gaussian.',

  'mixture.notice.form':
    'The covariance is “{{used}}”, because “{{wanted}}” has too many numbers to fit for this table (rows: {{rows}}, features: {{dims}}, k = {{k}}).',
  'mixture.notice.empty_one': 'One Gaussian was the most probable for no row, and was dropped.',
  'mixture.notice.empty_other':
    '{{count}} Gaussians were the most probable for no row, and were dropped.',
  'mixture.notice.widened':
    'Some clusters have few rows or repeated values. Their Gaussians were kept from shrinking to a spike.',
  'mixture.notice.limit':
    'The mixture reached its iteration limit of {{count}} before it settled. Raise the limit to let it finish.',

  'mixture.bic': 'BIC of the mixture',
  'mixture.bic.working': 'Fitting a mixture for each k',

  'mixture.code.start': 'run K-means, and fit a Gaussian to each cluster',
  'mixture.code.expect': 'E: share each point among the Gaussians, by their densities there',
  'mixture.code.maximize': 'M: refit each weight, mean and covariance to those shares',
  'mixture.code.settled': 'until the likelihood stops rising',
  'mixture.code.assign': 'give each point to its most probable Gaussian',
  'mixture.work.row':
    '{{name}} is at x = {{at}}. For each Gaussian, h is its weight times its peak density, and d is the distance to its mean in standard deviations.',
  'mixture.work.share': 'So {{name}} belongs {{share, percent}} to cluster {{cluster, plain}}.',
  'mixture.work.cluster':
    'Each row counts by r, its share in cluster {{cluster, plain}}. That gives the weight π, mean μ and covariance C:',
  'mixture.work.full': 'C is the mean of (x − μ)(x − μ)ᵀ, weighted by r.',
  'mixture.work.tied': 'C is the mean of (x − μ)(x − μ)ᵀ over all the clusters, weighted by r.',
  'mixture.work.diag': 'C holds each column’s mean of (x − μ)², weighted by r.',
  'mixture.work.spherical': 'C holds the mean of (x − μ)² over all the columns, weighted by r.',
};

export const zh: Record<keyof typeof en, string> = {
  'algo.mixture': '高斯混合',
  'algo.mixtureNote': '适用于拉长或相互重叠的簇，也可得到每行的概率。',
  'setting.covariance': '协方差',
  'covariance.full': '完整',
  'covariance.tied': '共享',
  'covariance.diag': '对角',
  'covariance.spherical': '球形',
  'mixture.shape.full': '每个簇有自己的形状和倾斜方向。',
  'mixture.shape.tied': '所有簇的形状和倾斜方向相同。',
  'mixture.shape.diag': '每个簇只沿各列的方向伸展。',
  'mixture.shape.spherical': '每个簇都是圆的，大小各不相同。',
  'mixture.ellipses': '椭圆位于两个标准差处，混合的颜色表示该行由多个簇分担。',

  'mixture.seed_one': '用一个高斯分布拟合所有行。',
  'mixture.seed_other': 'K-means 先分出 {{count}} 个簇，再为每个簇的行拟合一个高斯分布。',
  'mixture.seed.other':
    '在 {{restarts}} 次初始化中，第 {{winner}} 次的最终似然最高；为它的每个 K-means 簇拟合一个高斯分布。',
  'mixture.seed.merged':
    '在 {{restarts}} 次初始化中，第 {{winner}} 次的最终似然最高；它的簇由一个更大的混合模型合并而来。',
  'mixture.seed.sample':
    '先在 {{sample}} 行的样本上尝试 {{restarts}} 次初始化，各高斯分布从其中最好的结果出发。',
  'mixture.expect':
    '第 {{count}} 次 E 步：按各高斯分布产生该行的可能性，把每行分摊给它们；每行对数似然为 {{score}}。',
  'mixture.maximize':
    '第 {{count}} 次 M 步：每个高斯分布移动并变形，以拟合分到的行；每行对数似然上升了 {{gain}}。',
  'mixture.maximize.still': '第 {{count}} 次 M 步：每个高斯分布已经贴合分到的行，几乎不再移动。',
  'mixture.done':
    '已停止：到第 {{count}} 次迭代，每行对数似然已稳定在 {{score}}；每行归入概率最大的高斯分布。',
  'mixture.done.limit':
    '已达到迭代上限 {{count}}，每行对数似然为 {{score}}；每行归入概率最大的高斯分布。',

  'mixture.notice.form':
    '协方差改用“{{used}}”，因为对这张表（{{rows}} 行，{{dims}} 个特征，k = {{k}}）而言，“{{wanted}}”需要拟合的参数太多。',
  'mixture.notice.empty_one': '有一个高斯分布对任何一行都不是概率最大的，已被去掉。',
  'mixture.notice.empty_other': '有 {{count}} 个高斯分布对任何一行都不是概率最大的，已被去掉。',
  'mixture.notice.widened': '有些簇的行很少或取值重复，已限制其高斯分布的宽度，以免缩成尖峰。',
  'mixture.notice.limit': '高斯混合在稳定之前就达到了迭代上限 {{count}}。提高上限即可让它算完。',

  'mixture.bic': '高斯混合的 BIC',
  'mixture.bic.working': '正在为每个 k 拟合高斯混合',

  'mixture.code.start': '运行 K-means，为每个簇拟合一个高斯分布',
  'mixture.code.expect': 'E：按各高斯分布在该点的密度，把每个点分摊给它们',
  'mixture.code.maximize': 'M：按这些份额重新拟合各自的权重、均值和协方差',
  'mixture.code.settled': '直到似然不再上升',
  'mixture.code.assign': '把每个点归入概率最大的高斯分布',
  'mixture.work.row':
    '{{name}} 位于 x = {{at}}。对每个高斯分布，h 是权重乘以峰值密度，d 是以标准差计的到均值的距离。',
  'mixture.work.share': '所以 {{name}} 有 {{share, percent}} 属于簇 {{cluster, plain}}。',
  'mixture.work.cluster':
    '每行按它在簇 {{cluster, plain}} 中的份额 r 计入，由此得到权重 π、均值 μ 和协方差 C：',
  'mixture.work.full': 'C 是 (x − μ)(x − μ)ᵀ 按 r 加权的平均。',
  'mixture.work.tied': 'C 是所有簇的 (x − μ)(x − μ)ᵀ 按 r 加权的平均。',
  'mixture.work.diag': 'C 由每列的 (x − μ)² 按 r 加权的平均组成。',
  'mixture.work.spherical': 'C 取所有列的 (x − μ)² 按 r 加权的平均。',
};

declare module '../../messages/message' {
  interface Areas {
    mixture: typeof en;
  }
}
