import type { takeaway as english } from '../en/takeaway';

export const takeaway: Record<keyof typeof english, string> = {
  'takeaway.rows': '带簇的行（CSV）',
  'takeaway.report': '报告（JSON）',
};
