import type { exporting as english } from '../en/export';

export const exporting: Record<keyof typeof english, string> = {
  'export.notByCenter':
    '在此结果中，各行并非简单地属于最近的中心，因此无法用中心来分配其他行。请导出带簇的行，或改用 K-means。',
  'export.noClusters': '没有可导出的簇。',
  'export.notInScikitLearn':
    'scikit-learn 中没有能得到此方法结果的算法。请导出带簇的行，或改用 K-means、均值漂移或 DBSCAN。',
  'export.notModel': '这不是 Clusterlens 模型文件。请从“导出”菜单保存一个。',
  'export.newerModel':
    '此模型文件的格式为 {{format, plain}}，而当前版本的 Clusterlens 只能读取格式 {{known, plain}}。请更新 Clusterlens 后再打开。',
  'export.damagedModel': '此模型文件已损坏：“{{part}}”缺失或有误。',
};
