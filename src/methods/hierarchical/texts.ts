export const en = {
  'algo.hierarchical': 'Hierarchical',
  'algo.hierarchicalNote': 'Use it to see groups within groups, and choose k from one tree.',
  'setting.linkage': 'Linkage',
  'linkage.ward': 'Ward',
  'linkage.average': 'Average',
  'linkage.complete': 'Complete',
  'linkage.single': 'Single',
  'hierarchical.start_one': 'The only row is a cluster of its own.',
  'hierarchical.start_other': 'Each of the {{count}} rows starts as a cluster of its own.',
  'hierarchical.startDistinct':
    'Identical rows start together, so the {{rows}} rows make {{leaves}} clusters.',
  'hierarchical.startSmall':
    'K-means has gathered the {{rows}} rows into {{leaves}} small clusters to start from.',
  'hierarchical.batch':
    'The two closest clusters merge, {{merges}} times over, up to height {{height}}. That leaves {{left}}.',
  'hierarchical.merge':
    'The two closest clusters, of sizes {{first}} and {{second}}, merge at height {{height}}. That leaves {{left}}.',
  'hierarchical.done':
    'Stopped at {{k}} clusters: the tree is cut between heights {{last}} and {{next}}.',
  'hierarchical.whole': 'Stopped because every row is in one cluster.',
  'hierarchical.inexact':
    'This tree is approximate: above {{limit}} distinct rows, it is built on {{leaves}} small K-means clusters.',
  'hierarchical.noMemory':
    'There is not enough memory for this linkage on so many rows. Ward and single linkage need far less.',
  'hierarchical.code.start': 'make each point a cluster',
  'hierarchical.code.ward': 'find the two clusters whose merge adds least to the SSE',
  'hierarchical.code.average':
    'find the two clusters whose points are closest on average, by {{metric}} distance',
  'hierarchical.code.complete':
    'find the two clusters whose furthest points are closest, by {{metric}} distance',
  'hierarchical.code.single':
    'find the two clusters whose nearest points are closest, by {{metric}} distance',
  'hierarchical.code.merge': 'merge them, and record the height',
  'hierarchical.code.until': 'until there are k clusters',
  'hierarchical.work.group': '{{name}} with {{others}} more',
  'hierarchical.work.sides': 'Merge {{merge}} joins {{a}} (m = {{m}}) to {{b}} (n = {{n}}).',
  'hierarchical.work.least': 'No other pair of clusters has a lower height h at that point.',
  'hierarchical.work.count': 'Each merge leaves one cluster fewer than there were at the start:',
};

export const zh: typeof en = {
  'algo.hierarchical': '层次聚类',
  'algo.hierarchicalNote': '适用于查看组中之组，并从同一棵树上选择 k。',
  'setting.linkage': '连接方式',
  'linkage.ward': 'Ward 法',
  'linkage.average': '平均连接',
  'linkage.complete': '全连接',
  'linkage.single': '单连接',
  'hierarchical.start_one': '仅有的一行自成一簇。',
  'hierarchical.start_other': '{{count}} 行起初各自成簇。',
  'hierarchical.startDistinct': '相同的行起初就在一起，因此 {{rows}} 行构成 {{leaves}} 个簇。',
  'hierarchical.startSmall': 'K-means 已把 {{rows}} 行聚成 {{leaves}} 个小簇，以此为起点。',
  'hierarchical.batch':
    '最近的两个簇合并，如此 {{merges}} 次，直到高度 {{height}}；还剩 {{left}} 个簇。',
  'hierarchical.merge':
    '最近的两个簇（大小为 {{first}} 和 {{second}}）在高度 {{height}} 合并；还剩 {{left}} 个簇。',
  'hierarchical.done': '在 {{k}} 个簇时停止：树在高度 {{last}} 与 {{next}} 之间被切开。',
  'hierarchical.whole': '所有行都已在同一个簇中，停止。',
  'hierarchical.inexact':
    '这棵树是近似的：不同的行超过 {{limit}} 时，它建立在 {{leaves}} 个 K-means 小簇之上。',
  'hierarchical.noMemory':
    '内存不足，无法对这么多行使用这种连接方式。Ward 法和单连接所需的内存少得多。',
  'hierarchical.code.start': '让每个点自成一簇',
  'hierarchical.code.ward': '找出合并后 SSE 增加最少的两个簇',
  'hierarchical.code.average': '按{{metric}}距离，找出点对平均距离最小的两个簇',
  'hierarchical.code.complete': '按{{metric}}距离，找出最远点对距离最小的两个簇',
  'hierarchical.code.single': '按{{metric}}距离，找出最近点对距离最小的两个簇',
  'hierarchical.code.merge': '合并它们，并记下高度',
  'hierarchical.code.until': '直到有 k 个簇',
  'hierarchical.work.group': '{{name}} 及另外 {{others}} 行',
  'hierarchical.work.sides': '第 {{merge}} 次合并连接 {{a}}（m = {{m}}）和 {{b}}（n = {{n}}）。',
  'hierarchical.work.least': '此时没有哪两个簇的高度 h 比它更低。',
  'hierarchical.work.count': '从起初的簇数开始，每合并一次就少一个簇：',
};

declare module '../../messages/message' {
  interface Areas {
    hierarchical: typeof en;
  }
}
