import type { features as english } from '../en/features';

export const features: Record<keyof typeof english, string> = {};
