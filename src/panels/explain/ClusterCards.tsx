import type { ReactNode } from 'react';
import { groupsOf } from '../../profiles/groups';
import type { GroupProfile } from '../../profiles/profile';
import { NOISE } from '../../methods/run';
import { MAX_K } from '../../methods/settings';
import { shortList } from '../../prepare/columns';
import type { Translate } from '../../messages/message';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { clusterName, namedClustersOf, useNames } from '../../workspace/names';
import { mainScene } from '../../workspace/presenter';
import { useSelection } from '../../workspace/selection';
import { ask } from '../../workers/client';
import { Button } from '../controls/Button';
import { useJob } from '../controls/use-job';
import { nameCluster } from './cluster-actions';
import { ClusterCard } from './ClusterCard';
import { Pager, usePage } from './Pager';
import { OfResult, type Result, useFinding, useStability } from './result';
import './cards.css';

const CARDS_A_PAGE = 24;

/** Two clusters can have one description, but exports tell them apart by name. */
function nameFromDescription(
  { cluster, description }: GroupProfile,
  k: number,
  t: Translate,
): void {
  const text = t(description);
  const names = Array.from({ length: k }, (_none, other) => clusterName(other, t));
  const taken = names.some((name, other) => name === text && other !== cluster);
  nameCluster(cluster, taken ? `${text} (${cluster})` : text);
}

function Cards({ result }: { result: Result }): ReactNode {
  const t = useT();
  const rows = useAnalysis(({ data }) => data?.rows ?? 0);
  const named = useNames(() => namedClustersOf(useAnalysis.getState().inputs));
  const profile = useFinding(result, (run, signal) => ask('explain', 'profile', run, { signal }));
  const stability = useStability(result);
  const selection = useSelection();
  const counts = useJob(selection.count > 0 ? `${result.id} ${selection.version}` : null, () =>
    ask('explain', 'countByCluster', { runId: result.id, mask: mainScene.getState().selection! }),
  );

  const groups = groupsOf(result.sizes, rows);
  const page = usePage(groups.length, CARDS_A_PAGE);
  const nameOf = (cluster: number): string => named[result.named[cluster]]?.name ?? '';
  const waiting = named.filter(({ name }, index) => name && !result.named.includes(index));
  const unnamed = profile?.groups
    .slice(page.from, page.to)
    .filter(({ cluster }) => cluster !== NOISE && !nameOf(cluster));
  return (
    <>
      <ul className="cluster-cards">
        {groups.slice(page.from, page.to).map(({ cluster, size }, offset) => {
          const described = profile?.groups[page.from + offset];
          const selected = (!counts.stale && counts.value?.[cluster - NOISE]) || 0;
          return (
            <ClusterCard
              // Keyed by colour, a name box stays with its cluster when k changes.
              key={result.identities[cluster]?.slot ?? NOISE}
              {...{ result, cluster, size, selected }}
              share={size / rows}
              name={nameOf(cluster)}
              profile={described}
              stability={stability?.clusters[cluster] ?? null}
              pressed={selected === size && selected === selection.count}
              onDescribe={() => nameFromDescription(described!, result.k, t)}
            />
          );
        })}
      </ul>
      <div className="explain-foot hint">
        <p>
          {result.k > MAX_K && `${t('explain.largestOnly', { shown: MAX_K, count: result.k })} `}
          {waiting.length > 0 &&
            `${t('explain.card.waiting', { names: shortList(waiting.map(({ name }) => name)) })} `}
          {profile?.groups.some(({ traits }) => traits.length > 0) && `${t('explain.trait.key')} `}
          {stability &&
            t('explain.stability.how', {
              resamples: stability.resamples,
              rows: stability.sampleSize,
            })}
        </p>
        {unnamed && unnamed.length > 1 && (
          <Button
            look="link"
            onClick={() => unnamed.forEach((group) => nameFromDescription(group, result.k, t))}
          >
            {t('explain.card.nameAll')}
          </Button>
        )}
        <Pager of="clusters" page={page} />
      </div>
    </>
  );
}

export function ClusterCards(): ReactNode {
  return <OfResult>{(result) => <Cards result={result} />}</OfResult>;
}
