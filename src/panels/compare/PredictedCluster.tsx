import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import type { Prediction } from '../../workers/jobs/compare';
import { ClusterTag } from './ClusterTag';

export function PredictedCluster({ row, cluster }: Pick<Prediction, 'row' | 'cluster'>): ReactNode {
  const t = useT();
  return (
    <p className="predicted" role="status">
      {row ? t('row.numbered', { row: row.tableRow + 1 }) : t('compare.newPoint')}
      <ArrowRight aria-hidden />
      <span className="unseen">: </span>
      <strong>
        <ClusterTag cluster={cluster} />
      </strong>
    </p>
  );
}
