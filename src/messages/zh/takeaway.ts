import type { takeaway as english } from '../en/takeaway';

export const takeaway: Record<keyof typeof english, string> = { 'takeaway.report': '报告（JSON）' };
