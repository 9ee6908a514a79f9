import type { ReactNode } from 'react';
import type { Findings } from '../../../teaching/findings';
import { useT } from '../../../workspace/appearance';
import { Ticked } from '../Ticked';

interface ConfusionProps {
  known: NonNullable<Findings['known']>;
  matched: boolean;
}

/** Clusters stay in number order, so that matching moves only the ticks. */
export function Confusion({ known, matched }: ConfusionProps): ReactNode {
  const t = useT();
  const { levels, clusters, counts } = known.confusion;
  const inOrder = clusters.toSorted((a, b) => a - b);
  return (
    <table className="data-table exhibit">
      <caption>
        {matched
          ? t('learn.confusion.matched', { accuracy: known.accuracy })
          : t('learn.confusion.unmatched', { accuracy: known.accuracyBefore })}
      </caption>
      <thead>
        <tr>
          <th scope="col">{t('learn.confusion.cluster')}</th>
          {inOrder.map((cluster) => (
            <th key={cluster} scope="col">
              {cluster}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {levels.map((level, line) => (
          <tr key={level}>
            <th scope="row">
              {known.names[level]} {!matched && `(${level})`}
            </th>
            {inOrder.map((cluster) => (
              <Ticked
                key={cluster}
                value={counts[line][clusters.indexOf(cluster)]}
                ticked={(matched ? known.match[cluster] : cluster) === level}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
