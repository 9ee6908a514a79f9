import type { density as english } from '../en/density';

export const density: Record<keyof typeof english, string> = {
  'density.notPositive': '{{name}} 必须是大于 0 的数，当前为 {{value}}。',
  'density.allNoise': '所有行都是噪声：没有哪一行的邻居多到足以形成簇。',
  'density.mostlyNoise': '大多数行是噪声，这些簇只能说明一小部分数据。',
  'density.oneCluster': '当前设置只找到一个簇。',
  'density.crowded': '当前设置把数据分成了 {{k}} 个簇，数量太多，难以使用。',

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
  'dbscan.noiseShare_one': '有 {{count}} 行（{{share, percent}}）是噪声，不属于任何簇。',
  'dbscan.noiseShare_other': '有 {{count}} 行（{{share, percent}}）是噪声，不属于任何簇。',
  'dbscan.tryEps': '试试 eps = {{eps}}',
  'dbscan.tryBoth': '试试 eps = {{eps}}、minPts = {{minPts}}',

  'meanShift.metric':
    '均值漂移朝均值移动，只适用于欧氏距离。请选择欧氏距离，或改用 DBSCAN 或 Canopy。',
  'meanShift.seedGrid_one': '{{count}} 个半径为 {{bandwidth}} 的窗口从离各行最近的网格点出发。',
  'meanShift.seedGrid_other': '{{count}} 个半径为 {{bandwidth}} 的窗口从离各行最近的网格点出发。',
  'meanShift.seedRows_one': '一个半径为 {{bandwidth}} 的窗口从仅有的一行出发。',
  'meanShift.seedRows_other': '在全部 {{count}} 行上各放一个半径为 {{bandwidth}} 的窗口。',
  'meanShift.seedInstead':
    '在 {{bandwidth}} 范围内有数据的网格点太少，因此改为在全部 {{count}} 行上各放一个窗口。',
  'meanShift.shift':
    '第 {{shifts}} 次漂移：每个窗口移到窗内各行的均值，最远移动 {{longest}}，{{windows}} 个窗口中还有 {{moving}} 个在爬升。',
  'meanShift.merge_one':
    '每个窗口并入 {{bandwidth}} 范围内行数更多的窗口，{{windows}} 个窗口合并为 {{count}} 个密度峰。',
  'meanShift.merge_other':
    '每个窗口并入 {{bandwidth}} 范围内行数更多的窗口，{{windows}} 个窗口合并为 {{count}} 个密度峰。',
  'meanShift.done_one':
    '到第 {{shifts}} 次漂移时所有窗口都已稳定，算法停止；所有行归入唯一的密度峰。',
  'meanShift.done_other':
    '到第 {{shifts}} 次漂移时所有窗口都已稳定，算法停止；每行归入 {{count}} 个密度峰中最近的一个。',
  'meanShift.limit':
    '已达到迭代上限 {{maxIter}}，算法停止，此时还有 {{moving}} 个窗口在爬升；每行归入最近的密度峰。',
  'meanShift.try': '试试带宽 = {{bandwidth}}',

  'canopy.order': 'T2（{{t2}}）必须小于 T1（{{t1}}）。请减小 T2 或增大 T1。',
  'canopy.one_one':
    'Canopy {{first}} 在 T1 = {{t1}} 范围内只有它自己这一行；该行移出候选中心列表，列表还剩 {{left}} 行。',
  'canopy.one_other':
    'Canopy {{first}} 在 T1 = {{t1}} 范围内有 {{count}} 行，并把 T2 = {{t2}} 范围内的 {{removed}} 行移出候选中心列表，列表还剩 {{left}} 行。',
  'canopy.several':
    'Canopy {{first}} 至 {{last}} 把 T2 = {{t2}} 范围内的 {{removed}} 行移出候选中心列表，列表还剩 {{left}} 行。',
  'canopy.done_one': '候选列表已空，算法停止：{{count}} 个 Canopy 包含了所有行。',
  'canopy.done_other': '候选列表已空，算法停止：每行归入 {{count}} 个 Canopy 中心里最近的一个。',
  'canopy.forced': '没有哪组阈值能找到明显分开的组，当前阈值只是把各行大致划分开。',
  'canopy.try': '试试 T1 = {{t1}}、T2 = {{t2}}',
  'canopy.chose': 'Canopy 选定 k = {{count}}（T1 = {{t1}}，T2 = {{t2}}）。',
  'canopy.tooMany':
    '这组阈值产生了 {{count}} 个 Canopy，而 K-means 最多支持 {{limit}} 个。试试 T1 = {{t1}}、T2 = {{t2}}。',
};
