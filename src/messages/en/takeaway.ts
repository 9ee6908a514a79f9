export const takeaway = { 'takeaway.report': 'Report (JSON)' };
