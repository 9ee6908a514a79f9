import type { choose as english } from '../en/choose';

export const choose: Record<keyof typeof english, string> = {
  'assess.none': '没有簇结构：直到 k = {{top}}，都没有清晰的划分。',
  'assess.nothingToSplit': '没有簇结构：不同的行太少，无法比较各种划分。',
  'assess.arbitrary': '如果需要分组，k = {{k}} 最合适，但这只是人为的切分。',
  'assess.apart': '有 {{groups}} 个组彼此分开，组间有明显的空隙。',
  'assess.joined': '有 {{groups}} 个组彼此分开，但 K-means 只能大致划出它们的边界。',
  'assess.cut': '有 {{groups}} 个组彼此分开，但 K-means 会把它们切错。它适合大小相近的圆形组。',
  'assess.overlapping': '分成 {{groups}} 个组最合适。有些组彼此相连，边界比较模糊。',
  'assess.loose': '分成 {{groups}} 个组最合适，但多数组彼此交融，相近的 k 也可能同样适用。',
  'assess.repeats': '所有行都只是 {{groups}} 个点的重复。',
  'assess.curved':
    '数据形成 {{groups}} 个弯曲的形状，不适合 K-means。DBSCAN 可以沿着形状找出它们。',
  'assess.beyond': '细看至少有 {{groups}} 个组，但曲线只算到 k = {{top}}。',
  'assess.strays_one': '另有 1 个簇只包含零散的行。',
  'assess.strays_other': '另有 {{count}} 个簇只包含零散的行。',
  'assess.dissent': '并非所有指标都一致：{{picks}}。',
  'assess.elbowPicks': '肘部指向 {{k}}',
  'assess.gapPicks': '间隔统计量指向 {{k}}',
  'assess.silhouettePicks': '轮廓系数指向 {{k}}',
  'assess.nested': '这些组是嵌套的，粗分时 k = {{k}} 也是不错的选择。',
  'assess.extend': '最佳的 k 可能在范围之外。可以把范围扩大到 {{k}} 再看。',
  'assess.skewed': '几乎所有行都在同一个组里，其余的可能只是它的长尾。',
  'assess.fewRows': '行数太少，这个结论仅供参考。',
  'assess.unreliable':
    '这个结论不可靠：当前设置的拟合效果差。请使用贪心 k-means++、开启分裂与合并优化，并保留默认的迭代限制。',
};
