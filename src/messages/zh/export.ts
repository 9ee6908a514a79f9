import type { exporting as english } from '../en/export';

export const exporting: Record<keyof typeof english, string> = {};
