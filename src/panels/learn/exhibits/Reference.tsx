import type { ReactNode } from 'react';
import type { FittedSet } from '../../../teaching/reference';
import { boundsOf, rowOf } from '../../../core/matrix';
import { useAppearance, useT } from '../../../workspace/appearance';
import { useWork, useWorkspace } from '../../../workspace/context';
import { DataTable } from '../../../views/charts/ChartFigure';
import { slotColor } from '../../../views/palette';
import type { Experiment } from '../../../workers/jobs/learn';
import { useJob } from '../../controls/use-job';

interface MiniPlotProps {
  title: string;
  set: FittedSet;
  box: ReturnType<typeof boundsOf>;
  fitted: boolean;
}

function MiniPlot({ title, set, box: { low, high }, fitted }: MiniPlotProps): ReactNode {
  const theme = useAppearance((state) => state.theme);
  const identities = useWork((state) => state.result?.identities) ?? [];
  const [width, height] = [high[0] - low[0], high[1] - low[1]];
  const dot = Math.max(width, height) / 80;
  const frame = [low[0] - 3 * dot, -high[1] - 3 * dot, width + 6 * dot, height + 6 * dot];
  return (
    <figure>
      <figcaption className="hint">{title}</figcaption>
      <svg viewBox={frame.join(' ')} role="img" aria-label={title}>
        {Array.from(set.labels, (label, row) => {
          const [x, y] = rowOf(set.matrix, row);
          const fill = fitted ? slotColor(identities[label]?.slot ?? label, theme) : 'currentColor';
          return <circle key={row} cx={x} cy={-y} r={dot} fill={fill} />;
        })}
      </svg>
    </figure>
  );
}

interface ReferenceProps {
  experiment: Experiment;
  fitted: boolean;
}

/** The data beside a uniform reference set and, once fitted, the gap between them. */
export function Reference({ experiment, fitted }: ReferenceProps): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const { value } = useJob('sets', (signal) => ask('learn', 'reference', experiment, { signal }));
  if (!value) return null;
  const { data, reference } = value;
  const box = boundsOf(data.matrix);
  const sets = [
    { title: t('learn.reference.data'), set: data },
    { title: t('learn.reference.uniform'), set: reference },
  ];
  const gap = Math.log(reference.sse / data.sse);
  return (
    <>
      <div className="mini-plots">
        {sets.map(({ title, set }) => (
          <MiniPlot key={title} {...{ title, set, box, fitted }} />
        ))}
      </div>
      {fitted && (
        <>
          <DataTable
            label={t('learn.reference.table')}
            head={['SSE', 'k = 1', `k = ${experiment.fit.k}`]}
            rows={sets.map(({ title, set }) => [title, set.sseOfOne, set.sse])}
          />
          <p className="hint">
            {t('learn.reference.gap', { reference: reference.sse, data: data.sse, gap })}
          </p>
        </>
      )}
    </>
  );
}
