import type { density as english } from '../en/density';

export const density: Record<keyof typeof english, string> = {};
