import type { ReactNode } from 'react';
import type { FitSettings } from '../../methods/settings';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';

type MarkName = 'core' | 'border' | 'frontier' | 't1' | 't2';

const MARKS: Partial<Record<FitSettings['algo'], MarkName[]>> = {
  dbscan: ['core', 'border', 'frontier'],
  canopy: ['t1', 't2'],
};

/** What the forms on the plot mean, for the methods that draw more than one. */
export function MarkKey(): ReactNode {
  const t = useT();
  const marks = useAnalysis(({ result }) => result && MARKS[result.settings.algo]);
  if (!marks) return null;
  return (
    <ul className="legend mark-key" aria-label={t('explain.marks')}>
      {marks.map((mark) => (
        <li key={mark}>
          <span className={`swatch mark-${mark}`} />
          {t(`explain.mark.${mark}`)}
        </li>
      ))}
    </ul>
  );
}
