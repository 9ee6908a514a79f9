export const en = {
  'setting.eps': 'Radius (eps)',
  'setting.minPts': 'Points (minPts)',
  'algo.dbscan': 'DBSCAN',
  'algo.dbscanNote': 'Use it for groups of any shape and similar density, with noise between.',
  'dbscan.badMinPts': 'minPts must be a whole number from 1 up, but it is {{minPts}}.',
  'dbscan.start':
    'A row is a core point if its ball of radius eps = {{eps}} holds at least minPts = {{minPts}} rows, itself included.',
  'dbscan.open_one':
    'A free core point opens cluster {{cluster}}, and its {{count}} free neighbour becomes the frontier.',
  'dbscan.open_other':
    'A free core point opens cluster {{cluster}}, and its {{count}} free neighbours become the frontier.',
  'dbscan.expand_one':
    'Cluster {{cluster}} searches around {{count}} row and gains {{added}}: it now has {{size}}, with {{frontier}} on the frontier.',
  'dbscan.expand_other':
    'Cluster {{cluster}} searches around {{count}} rows and gains {{added}}: it now has {{size}}, with {{frontier}} on the frontier.',
  'dbscan.complete':
    'The frontier is empty, so cluster {{cluster}} is complete with {{size}} rows.',
  'dbscan.small_one': 'Cluster {{first}} opens and fills in the same way, reaching size {{size}}.',
  'dbscan.small_other':
    'Clusters {{first}} to {{last}} open and fill in the same way, with {{size}} rows in all.',
  'dbscan.noise_one':
    '{{count}} row ({{share, percent}}) has no core point within eps, so it is noise.',
  'dbscan.noise_other':
    '{{count}} rows ({{share, percent}}) have no core point within eps, so they are noise.',
  'dbscan.done_one':
    'Stopped because no core point is left free: {{count}} cluster, with {{core}} core, {{border}} border and {{noise}} noise points.',
  'dbscan.done_other':
    'Stopped because no core point is left free: {{count}} clusters, with {{core}} core, {{border}} border and {{noise}} noise points.',
  'dbscan.noCore': 'Stopped because no row has minPts = {{minPts}} rows within eps = {{eps}}.',
  'dbscan.tryEps': 'Try eps = {{eps}}',
  'dbscan.tryBoth': 'Try eps = {{eps}} and minPts = {{minPts}}',
  'dbscan.code.core':
    'a point is core if at least minPts points lie within {{metric}} distance eps',
  'dbscan.code.eachCore': 'for each core point in no cluster yet',
  'dbscan.code.open': 'open a cluster; its neighbours are the frontier',
  'dbscan.code.whileFrontier': 'while the frontier is not empty',
  'dbscan.code.expand':
    'take a point from it; if it is core, its free neighbours join the cluster and the frontier',
  'dbscan.code.noise': 'call every point left over noise',
  'dbscan.code.return': 'return the clusters',
  'dbscan.work.core': '{{n}} ≥ minPts = {{minPts}}, so it is a core point.',
  'dbscan.work.border':
    '{{n}} < minPts = {{minPts}}, but a core point reaches it, so it is a border point.',
  'dbscan.work.noise': '{{n}} < minPts = {{minPts}}, and no core point reaches it, so it is noise.',
  'dbscan.work.tally': 'Every point is core, border or noise, counted in that order:',
  'dbscan.mark.core': 'core',
  'dbscan.mark.border': 'border',
  'dbscan.mark.frontier': 'frontier',
};

export const zh: Record<keyof typeof en, string> = {
  'setting.eps': '半径（eps）',
  'setting.minPts': '点数（minPts）',
  'algo.dbscan': 'DBSCAN',
  'algo.dbscanNote': '适用于形状任意、密度相近且夹杂噪声的簇。',
  'dbscan.badMinPts': 'minPts 必须是不小于 1 的整数，当前为 {{minPts}}。',
  'dbscan.start':
    '若某行半径 eps = {{eps}} 的邻域内至少有 minPts = {{minPts}} 行（含自身），它就是核心点。',
  'dbscan.open_one':
    '一个尚未归类的核心点开启簇 {{cluster}}，它的 {{count}} 个未归类邻居成为前沿。',
  'dbscan.open_other':
    '一个尚未归类的核心点开启簇 {{cluster}}，它的 {{count}} 个未归类邻居成为前沿。',
  'dbscan.expand_one':
    '簇 {{cluster}} 搜索了 {{count}} 行的邻域，新增 {{added}} 行：现有 {{size}} 行，其中 {{frontier}} 行在前沿。',
  'dbscan.expand_other':
    '簇 {{cluster}} 搜索了 {{count}} 行的邻域，新增 {{added}} 行：现有 {{size}} 行，其中 {{frontier}} 行在前沿。',
  'dbscan.complete': '前沿已空，簇 {{cluster}} 扩展完毕，共 {{size}} 行。',
  'dbscan.small_one': '簇 {{first}} 以同样的方式开启并扩展，共 {{size}} 行。',
  'dbscan.small_other': '簇 {{first}} 至 {{last}} 以同样的方式开启并扩展，共 {{size}} 行。',
  'dbscan.noise_one': '有 {{count}} 行（{{share, percent}}）在 eps 范围内没有核心点，因此是噪声。',
  'dbscan.noise_other':
    '有 {{count}} 行（{{share, percent}}）在 eps 范围内没有核心点，因此是噪声。',
  'dbscan.done_one':
    '所有核心点都已归类，算法停止：共 {{count}} 个簇，{{core}} 个核心点、{{border}} 个边界点和 {{noise}} 个噪声点。',
  'dbscan.done_other':
    '所有核心点都已归类，算法停止：共 {{count}} 个簇，{{core}} 个核心点、{{border}} 个边界点和 {{noise}} 个噪声点。',
  'dbscan.noCore': '没有哪一行在 eps = {{eps}} 范围内达到 minPts = {{minPts}} 行，算法停止。',
  'dbscan.tryEps': '试试 eps = {{eps}}',
  'dbscan.tryBoth': '试试 eps = {{eps}}、minPts = {{minPts}}',
  'dbscan.code.core': '若{{metric}}距离 eps 以内至少有 minPts 个点，该点就是核心点',
  'dbscan.code.eachCore': '对每个尚未入簇的核心点',
  'dbscan.code.open': '新建一个簇，它的邻居构成前沿',
  'dbscan.code.whileFrontier': '当前沿不为空时',
  'dbscan.code.expand': '从中取出一个点；若是核心点，其尚未入簇的邻居加入该簇和前沿',
  'dbscan.code.noise': '把剩下的点都记为噪声',
  'dbscan.code.return': '返回各个簇',
  'dbscan.work.core': '{{n}} ≥ minPts = {{minPts}}，所以它是核心点。',
  'dbscan.work.border': '{{n}} < minPts = {{minPts}}，但有核心点能到达它，所以它是边界点。',
  'dbscan.work.noise': '{{n}} < minPts = {{minPts}}，也没有核心点能到达它，所以它是噪声。',
  'dbscan.work.tally': '每个点都是核心点、边界点或噪声之一，依次计数：',
  'dbscan.mark.core': '核心点',
  'dbscan.mark.border': '边界点',
  'dbscan.mark.frontier': '前沿',
};

declare module '../../messages/message' {
  interface Areas {
    dbscan: typeof en;
  }
}
