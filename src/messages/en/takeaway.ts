export const takeaway = {
  'takeaway.rows': 'Rows with clusters (CSV)',
  'takeaway.report': 'Report (JSON)',
};
