/** The modules whose exports a worker can run as jobs. Each loads when first asked for. */
export const GROUPS = {
  data: () => import('./jobs/data'),
  embed: () => import('./jobs/embed'),
  hash: () => import('./jobs/hash'),
  fit: () => import('./jobs/fit'),
  sweep: () => import('./jobs/sweep'),
  reader: () => import('./jobs/reader'),
  pool: () => import('./jobs/pool'),
  importing: () => import('./jobs/importing'),
  explain: () => import('./jobs/explain'),
  hierarchy: () => import('./jobs/hierarchy'),
  compare: () => import('./jobs/compare'),
  export: () => import('./jobs/export'),
  learn: () => import('./jobs/learn'),
} satisfies Record<string, () => Promise<object>>;

export type Group = keyof typeof GROUPS;
export type JobsOf<G extends Group> = Awaited<ReturnType<(typeof GROUPS)[G]>>;
