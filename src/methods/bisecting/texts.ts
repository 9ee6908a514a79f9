export const en = {
  'algo.bisecting': 'Bisecting K-means',
  'algo.bisectingNote': 'Use it to see how the rows divide, one split at a time.',
  'bisecting.start_one': 'The point starts as one cluster; {{measure}} is {{cost}}.',
  'bisecting.start_other': 'All {{count}} points start in one cluster; {{measure}} is {{cost}}.',
  'bisecting.candidates_one':
    'One cluster can be split; cutting its {{size}} points in two would lower {{measure}} by {{gain}}.',
  'bisecting.candidates_other':
    'Of {{count}} trial splits, cutting the cluster of {{size}} points would lower {{measure}} most, by {{gain}}.',
  'bisecting.gain': '−{{gain}}',
  'bisecting.bisect':
    'The cluster of {{size}} points was split into {{first}} and {{second}}; {{measure}} fell {{fall, percent}}.',
  'bisecting.done_one': 'Stopped on reaching {{count}} cluster; {{measure}} is {{cost}}.',
  'bisecting.done_other': 'Stopped on reaching {{count}} clusters; {{measure}} is {{cost}}.',
  'bisecting.stuck_one':
    'Stopped at {{count}} cluster, because no cluster has different points left to split.',
  'bisecting.stuck_other':
    'Stopped at {{count}} clusters, because no cluster has different points left to split.',
  'bisecting.code.one': 'put all points in one cluster, centred on their {{middle}}',
  'bisecting.code.try': 'try cutting each cluster in two, with 2-means by {{metric}} distance',
  'bisecting.code.cut': 'make the cut that lowers {{measure}} most',
  'bisecting.code.enough': 'until there are k clusters',
  'bisecting.work.cut':
    'The best cut divides C, cluster {{cluster, plain}}, into A and B. It gains:',
};

export const zh: Record<keyof typeof en, string> = {
  'algo.bisecting': '二分 K-means',
  'algo.bisectingNote': '适用于逐次一分为二，看清数据如何划分。',
  'bisecting.start_one': '这个点起初自成一簇；{{measure}} 为 {{cost}}。',
  'bisecting.start_other': '全部 {{count}} 个点起初同属一个簇；{{measure}} 为 {{cost}}。',
  'bisecting.candidates_one':
    '有一个簇可以拆分；将它的 {{size}} 个点一分为二可使 {{measure}} 下降 {{gain}}。',
  'bisecting.candidates_other':
    '在 {{count}} 种试拆分中，拆分含 {{size}} 个点的簇可使 {{measure}} 下降最多，降幅为 {{gain}}。',
  'bisecting.gain': '−{{gain}}',
  'bisecting.bisect':
    '含 {{size}} 个点的簇被拆成 {{first}} 个点和 {{second}} 个点；{{measure}} 下降了 {{fall, percent}}。',
  'bisecting.done_one': '已达到 {{count}} 个簇，停止；{{measure}} 为 {{cost}}。',
  'bisecting.done_other': '已达到 {{count}} 个簇，停止；{{measure}} 为 {{cost}}。',
  'bisecting.stuck_one': '在 {{count}} 个簇时停止：各簇中已没有可拆分的不同点。',
  'bisecting.stuck_other': '在 {{count}} 个簇时停止：各簇中已没有可拆分的不同点。',
  'bisecting.code.one': '把所有点放入一个簇，中心取其{{middle}}',
  'bisecting.code.try': '按{{metric}}距离，用 2-means 试着把每个簇一分为二',
  'bisecting.code.cut': '执行使 {{measure}} 下降最多的那次切分',
  'bisecting.code.enough': '直到有 k 个簇',
  'bisecting.work.cut': '最好的切分把 C（簇 {{cluster, plain}}）分成 A 和 B，收益为：',
};

declare module '../../messages/message' {
  interface Areas {
    bisecting: typeof en;
  }
}
