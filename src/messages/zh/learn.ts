import type { learn as english } from '../en/learn';

export const learn: Record<keyof typeof english, string> = {};
