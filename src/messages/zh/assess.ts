import type { assess as english } from '../en/assess';

export const assess: Record<keyof typeof english, string> = {};
