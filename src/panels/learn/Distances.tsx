import { type ReactNode, useState } from 'react';
import type { DistanceTable } from '../../teaching/distance-table';
import type { Metric } from '../../core/distance';
import { type Message, message } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';
import { Segmented } from '../controls/Segmented';
import { Ticked } from './Ticked';

interface DistancesProps {
  table: DistanceTable;
  metric: Metric;
  units: Message;
}

/** Every distance of the step. A row's name picks it for the worked line. */
export function Distances({ table, metric, units }: DistancesProps): ReactNode {
  const { focusOn } = useWorkspace();
  const t = useT();
  const focus = useWork(({ focusRow }) => focusRow);
  const [power, setPower] = useState<'plain' | 'squared'>('plain');
  const counted = table.against === 'rows';
  const squarable = metric === 'euclidean' && table.against === 'centers';
  const squared = squarable && power === 'squared';
  const named = (name: string | Message): string => (typeof name === 'string' ? name : t(name));
  const caption = t(squared ? 'learn.table.captionSquared' : 'learn.table.captionPlain', {
    metric: message(`metric.${metric}`),
    units,
  });
  return (
    <div className="distances">
      <div className="row">
        <p className="hint spacer">
          {caption} {t(`learn.table.${table.against}`)}
        </p>
        {squarable && (
          <Segmented
            label={t('learn.table.power')}
            value={power}
            options={[
              ['plain', t('learn.table.plain')],
              ['squared', t('learn.table.squared')],
            ]}
            onChange={setPower}
          />
        )}
      </div>
      <div className="table-scroll">
        <table className="data-table" aria-label={t('learn.table')}>
          <thead>
            <tr>
              <th scope="col">{t('learn.table.point')}</th>
              {counted && <th scope="col">{t('learn.table.count')}</th>}
              {table.columns.map(({ name, at }, column) => (
                <th key={column} scope="col">
                  {named(name)} {!counted && <small>{at}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(({ name, at, distances, marked }, row) => (
              <tr key={row}>
                <th scope="row">
                  <Button
                    look="quiet"
                    aria-pressed={row === focus}
                    onClick={() => focusOn(row === focus ? null : row)}
                  >
                    <span>{named(name)}</span> <small>{at}</small>
                  </Button>
                </th>
                {counted && <td>{marked.filter(Boolean).length}</td>}
                {distances.map((gap, column) => (
                  <Ticked key={column} value={squared ? gap ** 2 : gap} ticked={marked[column]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
