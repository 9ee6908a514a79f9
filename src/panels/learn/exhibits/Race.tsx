import { type ReactNode, useState } from 'react';
import type { Heat } from '../../../teaching/race';
import { formatNumber } from '../../../messages/numbers';
import { useT } from '../../../workspace/appearance';
import { useWorkspace } from '../../../workspace/context';
import type { Experiment } from '../../../workers/jobs/learn';
import { Button } from '../../controls/Button';
import { useJob } from '../../controls/use-job';
import { RACE } from '../lessons';

function HeatRows({ heat }: { heat: Heat }): ReactNode {
  const t = useT();
  const slowest = Math.max(heat.off.ms, heat.on.ms);
  return (
    <tbody>
      {(['off', 'on'] as const).map((side) => (
        <tr key={side}>
          {side === 'off' && (
            <th scope="rowgroup" rowSpan={2}>
              {formatNumber(heat.rows)}
            </th>
          )}
          <td>{t(`learn.race.${side}`)}</td>
          <td>{formatNumber(heat[side].distances)}</td>
          <td>{heat[side].ms.toFixed(1)}</td>
          <td className="bar-cell">
            <span style={{ width: `${(100 * heat[side].ms) / slowest}%` }} />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** The same fit with bounds off and on, at several sizes, measured now. */
export function Race({ experiment }: { experiment: Experiment }): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const [round, setRound] = useState(0);
  const { sizes, maxIter } = RACE;
  const request = { ...experiment, fit: { ...experiment.fit, maxIter }, sizes };
  const { value: heats, stale } = useJob(String(round), (signal) =>
    ask('learn', 'raceSizes', request, { signal }),
  );
  if (stale) return <progress aria-label={t('learn.race')} />;
  if (!heats) return null;
  const same = heats.every(({ sameLabels }) => sameLabels);
  return (
    <>
      <table className="data-table exhibit">
        <caption>{t('learn.race')}</caption>
        <thead>
          <tr>
            {(['rows', 'bounds', 'distances', 'ms'] as const).map((name) => (
              <th key={name} scope="col">
                {t(`learn.race.${name}`)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        {heats.map((heat) => (
          <HeatRows key={heat.rows} heat={heat} />
        ))}
      </table>
      <p className="hint">
        {t(same ? 'learn.race.same' : 'learn.race.different')}{' '}
        <Button look="link" onClick={() => setRound(round + 1)}>
          {t('learn.race.again')}
        </Button>
      </p>
    </>
  );
}
