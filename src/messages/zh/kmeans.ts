import type { kmeans as english } from '../en/kmeans';

export const kmeans: Record<keyof typeof english, string> = {};
