import type { workspace as english } from '../en/workspace';

export const workspace: Record<keyof typeof english, string> = {};
