export const en = {
  'setting.bandwidth': 'Bandwidth',
  'setting.seeding': 'Windows',
  'algo.meanshift': 'Mean shift',
  'algo.meanshiftNote': 'Use it to find the crowded peaks when you do not know k.',
  'seeding.bins': 'From a grid',
  'seeding.all': 'From every row',
  'meanShift.metric':
    'Mean shift moves to means, which only suit Euclidean distance. Choose Euclidean, or use DBSCAN or Canopy.',
  'meanShift.seedGrid_one':
    '{{count}} window of radius {{bandwidth}} starts at the grid point nearest to the rows.',
  'meanShift.seedGrid_other':
    '{{count}} windows of radius {{bandwidth}} start at the grid points nearest to the rows.',
  'meanShift.seedRows_one': 'A window of radius {{bandwidth}} starts at the only row.',
  'meanShift.seedRows_other':
    'A window of radius {{bandwidth}} starts at each of the {{count}} rows.',
  'meanShift.seedInstead':
    'Too few grid points have a row within {{bandwidth}}, so a window starts at each of the {{count}} rows.',
  'meanShift.shift':
    'Shift {{shifts}}: each window moves to the mean of its rows, by at most {{longest}}, leaving {{moving}} of {{windows}} still climbing.',
  'meanShift.merge_one':
    'Windows within {{bandwidth}} of a fuller one merge into it, leaving {{count}} mode out of {{windows}}.',
  'meanShift.merge_other':
    'Windows within {{bandwidth}} of a fuller one merge into it, leaving {{count}} modes out of {{windows}}.',
  'meanShift.done_one':
    'Stopped because every window had settled by shift {{shifts}}; all rows join the one mode.',
  'meanShift.done_other':
    'Stopped because every window had settled by shift {{shifts}}; each row joins the nearest of the {{count}} modes.',
  'meanShift.limit':
    'Stopped at the iteration limit of {{maxIter}}, with {{moving}} of the windows still climbing; each row joins its nearest mode.',
  'meanShift.try': 'Try bandwidth = {{bandwidth}}',
  'meanShift.code.windows': 'place windows of radius h, the bandwidth',
  'meanShift.code.shift': 'move each window to the mean of the points in it',
  'meanShift.code.still': 'until no window moves',
  'meanShift.code.modes': 'merge windows within h of a fuller one: the rest are the centres',
  'meanShift.work.window': 'One window is at w = {{at}}.',
  'meanShift.work.absorbed': 'Windows within h = {{bandwidth}} of {{center}} merge into it.',
};

export const zh: Record<keyof typeof en, string> = {
  'setting.bandwidth': '带宽',
  'setting.seeding': '窗口',
  'algo.meanshift': '均值漂移',
  'algo.meanshiftNote': '适用于不知道 k 时寻找密度高峰。',
  'seeding.bins': '从网格出发',
  'seeding.all': '从每一行出发',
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
  'meanShift.code.windows': '放置半径为 h（带宽）的窗口',
  'meanShift.code.shift': '把每个窗口移到窗口内各点的均值',
  'meanShift.code.still': '直到没有窗口再移动',
  'meanShift.code.modes': '与更满的窗口相距不超过 h 的窗口被合并，剩下的就是中心',
  'meanShift.work.window': '有一个窗口位于 w = {{at}}。',
  'meanShift.work.absorbed': '与 {{center}} 相距不超过 h = {{bandwidth}} 的窗口都并入它。',
};

declare module '../../messages/message' {
  interface Areas {
    meanshift: typeof en;
  }
}
