/** What the plot shows. */
export const LAYOUTS = ['columns', 'pca', 'umap', 'map', 'lines'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** What is clustered. */
export const REDUCTIONS = ['none', 'pca', 'umap'] as const;
export type Reduce = (typeof REDUCTIONS)[number];

export const MOST_COMPONENTS = 30;

export interface ReduceSettings {
  reduce: Exclude<Reduce, 'none'>;
  /** For PCA. Null works it out from the variance. */
  components: number | null;
  /** For UMAP. */
  seed: number;
}

export interface LayoutSettings {
  /** Null works it out from the table. */
  layout: Layout | null;
  /** How many axes. Null works it out from the table. */
  count: 2 | 3 | null;
  /** For the `columns` layout, one per axis. */
  columns: string[] | null;
  /** What is clustered is also what is drawn, unless the settings above say otherwise. */
  reduce: Reduce;
  /** Generated data is for watching centres move, so it never opens in UMAP by itself. */
  generated: boolean;
  /** For UMAP. */
  seed: number;
}
