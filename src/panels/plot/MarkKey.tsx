import type { ReactNode } from 'react';
import { methodOf } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWork } from '../../workspace/context';

/** What the forms on the plot mean, for the methods that draw more than one. */
export function MarkKey(): ReactNode {
  const t = useT();
  const marks = useWork(({ result }) => result && methodOf(result.settings.algo).traits.marks);
  if (!marks) return null;
  return (
    <ul className="legend mark-key" aria-label={t('explain.marks')}>
      {marks.map(([swatch, text]) => (
        <li key={swatch}>
          <span className={`swatch ${swatch}`} />
          {t(text)}
        </li>
      ))}
    </ul>
  );
}
