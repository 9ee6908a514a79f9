import type { importing as english } from '../en/importing';

export const importing: Record<keyof typeof english, string> = {};
