import { type ReactNode, useState } from 'react';
import { NOISE } from '../../methods/run';
import { type Message, message } from '../../messages/message';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useClusterName } from '../../workspace/context';
import type { Analysis } from '../../workspace/state';
import type { Prediction } from '../../workers/jobs/compare';
import { ClusterTag } from './ClusterTag';
import './compare.css';
import { PointForm } from './PointForm';
import { PredictedCluster } from './PredictedCluster';
import { UnfinishedNote } from './UnfinishedNote';
import { usePrediction } from './use-prediction';

type Result = NonNullable<Analysis['result']>;

function ruleOf({ cluster, row, hasReach }: Prediction, { ruleKind, resolved }: Result): Message {
  if (ruleKind === 'gaussians') return message('compare.ruleGaussian');
  if (ruleKind === 'splits') return message('compare.ruleTree');
  if (ruleKind !== 'neighbors') return message('compare.ruleCenter');
  if (!hasReach) return message(row ? 'compare.ruleOwn' : 'compare.ruleNearestRow');
  const figures = { eps: resolved.eps!, minPts: resolved.minPts! };
  if (cluster === NOISE) return message('compare.ruleNoise', figures);
  if (!row) return message('compare.ruleReach', figures);
  return message(row.border ? 'compare.ruleBorder' : 'compare.ruleCore', figures);
}

function Bar({ share, text }: { share: number; text: string }): ReactNode {
  return (
    <span className="compare-bar">
      <span aria-hidden style={{ scale: `${share || 0} 1` }} />
      {text}
    </span>
  );
}

const showCell = (cell: number | string): string =>
  typeof cell === 'number' ? formatNumber(cell) : cell;

interface AnswerProps {
  prediction: Prediction;
  result: Result;
  onAgainst: (cluster: number) => void;
}

function Distances({ prediction, result, onAgainst }: AnswerProps): ReactNode {
  const t = useT();
  const { distances, against } = prediction;
  const toRow = prediction.hasReach ? 'compare.toCore' : 'compare.toRow';
  return (
    <table className="data-table" aria-label={t('compare.distances')}>
      <thead>
        <tr>
          <th scope="col">{t(result.ruleKind === 'neighbors' ? toRow : 'compare.toCenter')}</th>
          <th scope="col">{t('compare.distance')}</th>
        </tr>
      </thead>
      <tbody>
        {distances.map(({ cluster, distance }) => (
          <tr key={cluster} aria-current={cluster === against || undefined}>
            <th scope="row">
              <button
                type="button"
                className="compare-choice"
                aria-pressed={cluster === against}
                onClick={() => onAgainst(cluster)}
              >
                <ClusterTag cluster={cluster} />
              </button>
            </th>
            <td>
              <Bar share={distance / distances.at(-1)!.distance} text={formatNumber(distance)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Parts({ prediction, result }: Omit<AnswerProps, 'onAgainst'>): ReactNode {
  const t = useT();
  const name = useClusterName()(prediction.against ?? NOISE);
  const squared = result.settings.metric === 'euclidean';
  return (
    <table className="data-table" aria-label={t('compare.byColumn')}>
      <thead>
        <tr>
          <th scope="col">{t('compare.column')}</th>
          <th scope="col">{t(prediction.row ? 'compare.thisRow' : 'compare.point')}</th>
          <th scope="col" title={name}>
            {name}
          </th>
          <th scope="col" title={t(squared ? 'compare.shareSquared' : 'compare.sharePlain')}>
            {t('compare.share')}
          </th>
        </tr>
      </thead>
      <tbody>
        {prediction.parts.map(({ column, point, anchor, share }) => (
          <tr key={column}>
            <th scope="row" title={column}>
              {column}
            </th>
            <td>{showCell(point)}</td>
            <td>{showCell(anchor)}</td>
            <td>
              <Bar share={share} text={formatPercent(share)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Answer(props: AnswerProps): ReactNode {
  const t = useT();
  const { prediction, result } = props;
  const scale = useWork(({ data }) => data?.resolved.scale ?? 'none');
  const reduction = useWork(({ data }) => data?.reduction?.name);
  const outside = useWork(({ projection }) =>
    projection?.coordinates.some(
      ({ low, high }, axis) => prediction.position[axis] < low || prediction.position[axis] > high,
    ),
  );
  const metric = message(`metric.${result.settings.metric}`);
  return (
    <>
      <PredictedCluster row={prediction.row} cluster={prediction.cluster} />
      <p className="hint">
        {t(ruleOf(prediction, result))}{' '}
        {reduction
          ? t('reduce.space', { metric, name: message(`reduce.${reduction}`) })
          : t(scale === 'none' ? 'compare.spacePlain' : 'compare.spaceScaled', {
              metric,
              scale: message(`scale.${scale}`),
            })}{' '}
        {outside && t('compare.outside')}
      </p>
      <UnfinishedNote />
      {prediction.distances.length > 0 && (
        <div className="compare-tables">
          <div className="table-scroll">
            <Distances {...props} />
          </div>
          <div
            className="table-scroll"
            role="group"
            aria-label={t('compare.byColumn')}
            tabIndex={0}
          >
            <Parts prediction={prediction} result={result} />
          </div>
        </div>
      )}
    </>
  );
}

export function Predict(): ReactNode {
  const t = useT();
  const data = useWork((state) => state.data);
  const result = useWork((state) => state.result);
  const view = useWork(({ projection }) => projection?.view);
  const [choice, setChoice] = useState<{ cluster: number; runId: string } | null>(null);
  const { value, stale } = usePrediction(
    choice && choice.runId === result?.id ? choice.cluster : null,
  );
  // A choice of cluster holds for one point.
  const place = value?.position.join();
  const [chosenAt, setChosenAt] = useState(place);
  if (chosenAt !== place) {
    setChosenAt(place);
    setChoice(null);
  }
  if (!data) return null;
  return (
    <div className="compare-columns predict">
      <PointForm data={data} row={value?.row ?? null} />
      {value && result ? (
        <div className="compare-answer" data-stale={stale}>
          <Answer
            prediction={value}
            result={result}
            onAgainst={(cluster) => setChoice({ cluster, runId: result.id })}
          />
        </div>
      ) : (
        <div className="compare-empty">
          <h3>{t('compare.predictTitle')}</h3>
          <p>
            {t(result ? `compare.predictHow${view === '3d' ? '3d' : '2d'}` : 'compare.noResult')}
          </p>
        </div>
      )}
    </div>
  );
}
