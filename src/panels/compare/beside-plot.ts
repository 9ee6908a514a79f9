import { createRef } from 'react';
import type { PlotHandle } from '../../views/plot-props';
import type { KeyEntry } from '../../views/plot/figure-legend';

export interface BesidePlot {
  plot: () => PlotHandle | null;
  legend: KeyEntry[];
  caption: string;
  /** Tells the main plot from this one. */
  mainCaption: string;
}

/** The second plot while there is one, for exported pictures. */
export const besidePlot = createRef<BesidePlot>();
