export const en = {
  'algo.hdbscan': 'HDBSCAN',
  'algo.hdbscanNote': 'Use it for groups of any shape and differing density, with noise between.',
  'setting.minClusterSize': 'Smallest cluster',
  'setting.minSamples': 'Neighbours',
  'hdbscan.core':
    'A row’s core distance is the radius that holds {{minSamples}} rows, itself included. It is small where rows are dense.',
  'hdbscan.span':
    'The spanning tree grows by its shortest links: {{links}} of {{total}} are in place, up to length {{length}}.',
  'hdbscan.spanned': 'The spanning tree reaches every row. Its longest link has length {{length}}.',
  'hdbscan.drop':
    'The level falls to length {{length}} (density {{density}}). Longer links are cut, and pieces under {{minClusterSize}} rows drop out.',
  'hdbscan.split':
    'The level falls to length {{length}} (density {{density}}), where a cluster splits into {{first}} and {{second}} rows.',
  'hdbscan.select':
    'Of the tree’s {{branches}} branches, the {{k}} that are most stable become the clusters.',
  'hdbscan.selectK':
    'Of the tree’s {{branches}} branches, the k = {{k}} that are most stable together become the clusters.',
  'hdbscan.selectRoot': 'The trunk of the tree is kept whole, so all rows are one cluster.',
  'hdbscan.done_one':
    'Finished with {{count}} cluster. Paler rows dropped out sooner, so they belong less strongly.',
  'hdbscan.done_other':
    'Finished with {{count}} clusters. Paler rows dropped out sooner, so they belong less strongly.',
  'hdbscan.oneGroup':
    'There is one group: no part of the data stands apart from the rest by more than chance.',
  'hdbscan.tryClumps': 'Its {{k}} faint clumps can be shown as clusters anyway.',
  'hdbscan.tooFew_one': 'The tree has only {{count}} cluster of at least {{minClusterSize}} rows.',
  'hdbscan.tooFew_other':
    'The tree has only {{count}} clusters of at least {{minClusterSize}} rows.',
  'hdbscan.trySize': 'Allow clusters of {{minClusterSize}} rows',
  'hdbscan.code.core':
    'give each point its core distance: the {{metric}} radius that holds minSamples points',
  'hdbscan.code.span':
    'join all points by the shortest tree; no link is shorter than its ends’ core distances',
  'hdbscan.code.eachLink': 'for each link, longest first, cut it',
  'hdbscan.code.drop': 'a piece with fewer than minClusterSize points drops out',
  'hdbscan.code.split': 'two pieces that are large enough become two branches',
  'hdbscan.code.select': 'keep the most stable branches as clusters',
  'hdbscan.code.strength': 'give each point a strength, by how long it stayed',
  'hdbscan.work.core':
    '{{name}} is at x = {{at}}. The distances to its {{minSamples}} nearest rows, itself included:',
  'hdbscan.work.link': 'A link of length ε joins {{first}}, at x, to {{second}}, at y.',
  'hdbscan.work.cut': 'Cutting the links of length ε and more leaves the rows denser than λ.',
  'hdbscan.work.split':
    'Both {{first}} and {{second}} are at least minClusterSize = {{minClusterSize}}, so this is a split.',
  'hdbscan.work.drop':
    'A piece under minClusterSize = {{minClusterSize}} rows is no cluster, so its rows drop out.',
  'hdbscan.work.stability':
    'Cluster {{cluster}} appears at density λ₀, and each row x leaves it at λₓ. Its stability is its size times their mean stay:',
  'hdbscan.work.parts':
    'Cluster {{cluster}} (C) appears at density λ₀, and each row x leaves it at λₓ. Its stability, beside that of its two parts:',
  'hdbscan.work.strength': '{{name}} drops out at density λₓ, and cluster {{cluster}} ends at λ₁.',
  'hdbscan.work.noise': '{{name}} dropped out before any chosen cluster appeared, so it is noise.',
};

export const zh: typeof en = {
  'algo.hdbscan': 'HDBSCAN',
  'algo.hdbscanNote': '适用于形状任意、密度不一、其间有噪声的组。',
  'setting.minClusterSize': '最小簇大小',
  'setting.minSamples': '邻居数',
  'hdbscan.core':
    '一行的核心距离，是恰能容纳 {{minSamples}} 行（含自身）的半径；越稠密的地方它越小。',
  'hdbscan.span':
    '生成树从最短的边开始生长：{{total}} 条边中已有 {{links}} 条，最长为 {{length}}。',
  'hdbscan.spanned': '生成树已连通所有行，最长的边为 {{length}}。',
  'hdbscan.drop':
    '水平线降到长度 {{length}}（密度 {{density}}）：更长的边被切断，不足 {{minClusterSize}} 行的碎片脱落。',
  'hdbscan.split':
    '水平线降到长度 {{length}}（密度 {{density}}）：一个簇在此分成 {{first}} 行和 {{second}} 行。',
  'hdbscan.select': '在树的 {{branches}} 个分支中，最稳定的 {{k}} 个成为簇。',
  'hdbscan.selectK': '在树的 {{branches}} 个分支中，合起来最稳定的 k = {{k}} 个成为簇。',
  'hdbscan.selectRoot': '树干保持完整，所有行同属一个簇。',
  'hdbscan.done_one': '完成：{{count}} 个簇。颜色越浅的行脱落越早，归属也越弱。',
  'hdbscan.done_other': '完成：{{count}} 个簇。颜色越浅的行脱落越早，归属也越弱。',
  'hdbscan.oneGroup': '只有一个组：数据中没有哪一部分的分离程度超出偶然。',
  'hdbscan.tryClumps': '仍可把其中 {{k}} 个模糊的团块显示为簇。',
  'hdbscan.tooFew_one': '树中只有 {{count}} 个不少于 {{minClusterSize}} 行的簇。',
  'hdbscan.tooFew_other': '树中只有 {{count}} 个不少于 {{minClusterSize}} 行的簇。',
  'hdbscan.trySize': '允许 {{minClusterSize}} 行的簇',
  'hdbscan.code.core': '求每个点的核心距离：容纳 minSamples 个点的{{metric}}半径',
  'hdbscan.code.span': '用最短的树连接所有点；边长不小于其两端的核心距离',
  'hdbscan.code.eachLink': '从最长的边起，逐条切断',
  'hdbscan.code.drop': '少于 minClusterSize 个点的碎片脱落',
  'hdbscan.code.split': '两块都足够大时，成为两个分支',
  'hdbscan.code.select': '保留最稳定的分支作为簇',
  'hdbscan.code.strength': '按停留的长短，给每个点一个强度',
  'hdbscan.work.core': '{{name}} 位于 x = {{at}}。它到最近 {{minSamples}} 行（含自身）的距离：',
  'hdbscan.work.link': '一条长为 ε 的边连接 {{first}}（位于 x）和 {{second}}（位于 y）。',
  'hdbscan.work.cut': '切断长度不小于 ε 的边，留下密度高于 λ 的行。',
  'hdbscan.work.split':
    '{{first}} 和 {{second}} 都不小于 minClusterSize = {{minClusterSize}}，所以这是一次分裂。',
  'hdbscan.work.drop': '不足 minClusterSize = {{minClusterSize}} 行的碎片不成簇，其中的行脱落。',
  'hdbscan.work.stability':
    '簇 {{cluster}} 在密度 λ₀ 出现，每行 x 在 λₓ 离开它。其稳定性是大小乘以平均停留：',
  'hdbscan.work.parts':
    '簇 {{cluster}}（C）在密度 λ₀ 出现，每行 x 在 λₓ 离开它。它与其两个部分的稳定性：',
  'hdbscan.work.strength': '{{name}} 在密度 λₓ 脱落，簇 {{cluster}} 在 λ₁ 结束。',
  'hdbscan.work.noise': '{{name}} 在任何入选的簇出现之前就已脱落，所以是噪声。',
};

declare module '../../messages/message' {
  interface Areas {
    hdbscan: typeof en;
  }
}
