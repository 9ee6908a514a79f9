import type { ReactNode } from 'react';
import { layOutSplits, type SplitColumn, type SplitLevel } from '../../profiles/splits';
import type { Flow, Sweep } from '../../choose/sweep-result';
import { MAX_K } from '../../methods/settings';
import { formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting, useClusterName } from '../../workspace/context';
import { ChartFigure, type ChartTable } from '../../views/charts/ChartFigure';
import { FlowDiagram } from '../../views/charts/FlowDiagram';
import { useSize } from '../../views/charts/use-size';
import { Button } from '../controls/Button';
import { useJob } from '../controls/use-job';
import { OfResult, type Result, Working } from './result';

const COLUMN_REMS = 4.5;
const LEAST_COLUMNS = 3;
/** About as many clusters as can be drawn without holding up the page. */
const MOST_NODES = 400;

/** The clusterings around k. There is room for only so many. */
function flowsAround(flows: Flow[], k: number, room: number): Flow[] {
  const count = Math.max(LEAST_COLUMNS, Math.floor(Math.min(room, MOST_NODES / k)));
  const first = Math.max(0, Math.min(k - Math.ceil(count / 2), flows.length - count));
  return flows.slice(first, first + count);
}

function Splits({ result, sweep }: { result: Result; sweep: Sweep & { key: string } }): ReactNode {
  const { ask, chooseK } = useWorkspace();
  const t = useT();
  const clusterName = useClusterName();
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const [box, { width, rem }] = useSize();
  const flows = flowsAround(sweep.flows, result.k, width / rem / COLUMN_REMS);
  const { sampleSize } = sweep;
  const key = width > 0 ? `${result.id} ${flows.length} ${sweep.key}` : null;
  const { value, stale } = useJob(key, async (signal) => {
    const request = { runId: result.id, flows, sampleSize };
    const levels: SplitLevel[] = await ask('explain', 'splitLevels', request, { signal });
    const shown = levels.findIndex(({ k }) => k === result.k);
    const slots = result.identities.map(({ slot }) => slot);
    return { shown, columns: layOutSplits(levels, shown, slots) };
  });

  const nameOf = ({ nodes, order }: SplitColumn, node: number): string => {
    const { cluster } = nodes[node];
    if (cluster !== null && !stale) return clusterName(cluster);
    return t('explain.splits.unnamed', { place: order.indexOf(node) + 1 });
  };
  const columns = value?.columns ?? [];
  const table = (): ChartTable => ({
    head: ['k', t('explain.cluster'), t('explain.share'), t('explain.splits.sources')],
    rows: columns.flatMap((column, at) =>
      column.order.map((node) => {
        const size = column.sizes[node];
        const sources = column.links
          .filter(({ to }) => to === node && at > 0)
          .map(({ from, rows }) =>
            t('explain.splits.source', { name: nameOf(columns[at - 1], from), share: rows / size }),
          );
        return [
          column.k,
          nameOf(column, node),
          formatPercent(size / sampleSize),
          sources.join(', '),
        ];
      }),
    ),
  });
  const how = t(`explain.splits.${sampleSize < rows ? 'howSampled' : 'how'}`, { rows: sampleSize });
  return (
    <div className="fill" ref={box} data-stale={stale}>
      <ChartFigure name="splits" title={t('explain.splits.title')} finding={how} table={table}>
        {value && <FlowDiagram {...value} rows={sampleSize} nameOf={nameOf} onPick={chooseK} />}
      </ChartFigure>
    </div>
  );
}

export function SplitFlow(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const sweep = useWork((state) => state.sweep);
  if (!useSetting('sweep')) {
    return (
      <p className="hint">
        {t('explain.splits.off')}{' '}
        <Button look="link" onClick={() => change({ sweep: true })}>
          {t('explain.splits.switchOn')}
        </Button>
      </p>
    );
  }
  return (
    <OfResult>
      {(result) => {
        if (result.k < 1 || result.k > MAX_K) {
          return <p className="hint">{t('explain.splits.unfit', { most: MAX_K })}</p>;
        }
        return sweep?.flows.length ? <Splits result={result} sweep={sweep} /> : <Working />;
      }}
    </OfResult>
  );
}
