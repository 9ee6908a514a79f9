import type { ReactNode } from 'react';
import { groupsOf } from '../../profiles/groups';
import type { GroupProfile } from '../../profiles/profile';
import { NOISE } from '../../methods/run';
import { MAX_K } from '../../methods/settings';
import { shortList } from '../../prepare/columns';
import type { Translate } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';
import { workOnScreen } from '../../workspace/works';
import { clusterName, givenName } from '../../workspace/names';
import { Button } from '../controls/Button';
import { useJob } from '../controls/use-job';
import { ClusterCard } from './ClusterCard';
import { Pager, usePage } from './Pager';
import { OfResult, type Result, useFinding, useStability } from './result';
import './cards.css';

const CARDS_A_PAGE = 24;

/** Two clusters can have one description, but exports tell them apart by name. */
function nameFromDescription(
  { getState, renameCluster }: Workspace,
  { cluster, description }: GroupProfile,
  k: number,
  t: Translate,
): void {
  const text = t(description);
  const names = Array.from({ length: k }, (_none, other) => clusterName(getState(), other, t));
  const taken = names.some((name, other) => name === text && other !== cluster);
  renameCluster(cluster, taken ? `${text} (${cluster})` : text);
}

function Cards({ result }: { result: Result }): ReactNode {
  const t = useT();
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const workspace = useWorkspace();
  const { ask, getState } = workspace;
  const named = useWork((state) => workOnScreen(state)?.names) ?? [];
  const nameIndexes = useWork((state) => state.nameIndexes);
  const profile = useFinding(result, (run, signal) => ask('explain', 'profile', run, { signal }));
  const stability = useStability(result);
  const selection = useWork((state) => state.selection);
  const counts = useJob(selection && `${result.id} ${selection.version}`, () =>
    ask('explain', 'countByCluster', { runId: result.id, mask: selection!.mask }),
  );

  const groups = groupsOf(result.sizes, rows);
  const page = usePage(groups.length, CARDS_A_PAGE);
  const nameOf = (cluster: number): string => givenName(getState(), cluster);
  const waiting = named.filter(({ name }, index) => name && !nameIndexes.includes(index));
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
              pressed={selected === size && selected === selection?.count}
              onDescribe={() => nameFromDescription(workspace, described!, result.k, t)}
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
            onClick={() =>
              unnamed.forEach((group) => nameFromDescription(workspace, group, result.k, t))
            }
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
