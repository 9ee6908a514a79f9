import type { takeaway as english } from '../en/takeaway';

export const takeaway: Record<keyof typeof english, string> = {};
