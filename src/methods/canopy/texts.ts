export const en = {
  'setting.t1': 'T1 (loose)',
  'setting.t2': 'T2 (tight)',
  'algo.canopy': 'Canopy',
  'algo.canopyNote': 'Use it for a quick, rough count of the groups.',
  'canopy.order': 'T2 ({{t2}}) must be smaller than T1 ({{t1}}). Lower T2 or raise T1.',
  'canopy.one_one':
    'Canopy {{first}} holds only its own row within T1 = {{t1}} of {{name}}; that row leaves the list of possible centres, which now has {{left}}.',
  'canopy.one_other':
    'Canopy {{first}} holds {{count}} rows within T1 = {{t1}} of {{name}}, and takes {{removed}} within T2 = {{t2}} off the list of possible centres, which now has {{left}}.',
  'canopy.several':
    'Canopies {{first}} to {{last}} take {{removed}} rows within T2 = {{t2}} off the list of possible centres, which now has {{left}}.',
  'canopy.done_one': 'Stopped because the list is empty: {{count}} canopy holds every row.',
  'canopy.done_other':
    'Stopped because the list is empty: each row joins the nearest of the {{count}} canopy centres.',
  'canopy.forced': 'No thresholds find clearly separate groups, so these just divide the rows.',
  'canopy.try': 'Try T1 = {{t1}} and T2 = {{t2}}',
  'canopy.chose': 'Canopy chose k = {{count}}, with T1 = {{t1}} and T2 = {{t2}}.',
  'canopy.tooMany':
    'These thresholds give {{count}} canopies, and K-means takes at most {{limit}}. Try T1 = {{t1}} and T2 = {{t2}}.',
  'canopy.code.list': 'list every point as a possible centre',
  'canopy.code.whileListed': 'while the list is not empty',
  'canopy.code.leader': 'take a point off the list as a new centre',
  'canopy.code.loose': 'its canopy holds all within {{metric}} distance T1',
  'canopy.code.tight': 'strike all within T2 off the list',
  'canopy.work.tight': 'That is within T2 = {{t2}}: it is in this canopy, and off the list.',
  'canopy.work.loose':
    'That is beyond T2 = {{t2}} but within T1 = {{t1}}: it is in this canopy, which does not strike it off the list.',
  'canopy.work.outside': 'That is beyond T1 = {{t1}}: it is outside this canopy.',
  'canopy.mark.t1': 'T1',
  'canopy.mark.t2': 'T2',
};

export const zh: Record<keyof typeof en, string> = {
  'setting.t1': 'T1（宽松）',
  'setting.t2': 'T2（严格）',
  'algo.canopy': 'Canopy',
  'algo.canopyNote': '适用于快速粗估有多少个簇。',
  'canopy.order': 'T2（{{t2}}）必须小于 T1（{{t1}}）。请减小 T2 或增大 T1。',
  'canopy.one_one':
    'Canopy {{first}} 以 {{name}} 为中心，在 T1 = {{t1}} 范围内只有它自己这一行；该行移出候选中心列表，列表还剩 {{left}} 行。',
  'canopy.one_other':
    'Canopy {{first}} 以 {{name}} 为中心，在 T1 = {{t1}} 范围内有 {{count}} 行，并把 T2 = {{t2}} 范围内的 {{removed}} 行移出候选中心列表，列表还剩 {{left}} 行。',
  'canopy.several':
    'Canopy {{first}} 至 {{last}} 把 T2 = {{t2}} 范围内的 {{removed}} 行移出候选中心列表，列表还剩 {{left}} 行。',
  'canopy.done_one': '候选列表已空，算法停止：{{count}} 个 Canopy 包含了所有行。',
  'canopy.done_other': '候选列表已空，算法停止：每行归入 {{count}} 个 Canopy 中心里最近的一个。',
  'canopy.forced': '没有哪组阈值能找到明显分开的组，当前阈值只是把各行大致划分开。',
  'canopy.try': '试试 T1 = {{t1}}、T2 = {{t2}}',
  'canopy.chose': 'Canopy 选定 k = {{count}}（T1 = {{t1}}，T2 = {{t2}}）。',
  'canopy.tooMany':
    '这组阈值产生了 {{count}} 个 Canopy，而 K-means 最多支持 {{limit}} 个。试试 T1 = {{t1}}、T2 = {{t2}}。',
  'canopy.code.list': '把所有点列入候选中心',
  'canopy.code.whileListed': '当候选列表不为空时',
  'canopy.code.leader': '从列表中取出一个点作为新中心',
  'canopy.code.loose': '{{metric}}距离在 T1 以内的点都属于它的 canopy',
  'canopy.code.tight': '把 T2 以内的点从列表中划去',
  'canopy.work.tight': '在 T2 = {{t2}} 以内：它属于这个 canopy，并从列表中划去。',
  'canopy.work.loose':
    '超出 T2 = {{t2}}，但在 T1 = {{t1}} 以内：它属于这个 canopy，但不会因此被划去。',
  'canopy.work.outside': '超出 T1 = {{t1}}：它不属于这个 canopy。',
  'canopy.mark.t1': 'T1',
  'canopy.mark.t2': 'T2',
};

declare module '../../messages/message' {
  interface Areas {
    canopy: typeof en;
  }
}
