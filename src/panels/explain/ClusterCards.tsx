import { type ReactNode, useState } from 'react';
import { amountText } from '../../profiles/amounts';
import { groupsOf } from '../../profiles/groups';
import type { GroupProfile } from '../../profiles/profile';
import { percentages } from '../../profiles/shares';
import { NOISE } from '../../methods/run';
import { MAX_K } from '../../methods/settings';
import { shortList } from '../../prepare/columns';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { workOnScreen } from '../../workspace/works';
import { givenName } from '../../workspace/names';
import { Button } from '../controls/Button';
import { useJob } from '../controls/use-job';
import { ClusterCard } from './ClusterCard';
import { Pager, usePage } from './Pager';
import { OfResult, type Result, useFinding, useStability } from './result';
import './cards.css';

const CARDS_A_PAGE = 24;

function Cards({ result }: { result: Result }): ReactNode {
  const t = useT();
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const { ask, getState, renameCluster } = useWorkspace();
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
  const shown = groups.slice(page.from, page.to);
  const rules = useJob(profile && `${result.id} ${page.from}`, (signal) => {
    const clusters = shown.map(({ cluster }) => cluster);
    return ask('explain', 'rules', { runId: result.id, clusters }, { signal });
  });
  const shares = percentages(
    groups.map(({ size }) => size),
    rows,
  );
  const amounts = (profile?.amounts ?? []).map(({ name: column, measure, total, totals }) =>
    percentages(totals, total).map((share, place) => ({
      text: t('clusters.amount', { share, column }),
      title: t('clusters.amountHow', {
        total: amountText(totals[place], measure),
        overall: amountText(total, measure),
      }),
    })),
  );
  // Keyed by the colour that it arrived with, a card stays with its cluster when k changes.
  const [arrived, setArrived] = useState(result);
  if (arrived.id !== result.id) setArrived(result);
  const nameFromDescription = ({ cluster, description }: GroupProfile): void =>
    renameCluster(cluster, t(description));
  const waiting = named.filter(({ name }, index) => name && !nameIndexes.includes(index));
  const unnamed = profile?.groups
    .slice(page.from, page.to)
    .filter(({ cluster }) => cluster !== NOISE && !givenName(getState(), cluster));
  return (
    <>
      <ul className="cluster-cards">
        {shown.map(({ cluster, size }, offset) => {
          const place = page.from + offset;
          const described = profile?.groups[place];
          const selected = (!counts.stale && counts.value?.[cluster - NOISE]) || 0;
          return (
            <ClusterCard
              key={(arrived.id === result.id ? arrived : result).identities[cluster]?.slot ?? NOISE}
              {...{ result, cluster, size, selected }}
              share={shares[place]}
              whole={size === rows}
              amounts={amounts.map((each) => each[place])}
              rule={rules.stale ? undefined : rules.value?.[offset]}
              profile={described}
              stability={stability?.clusters[cluster] ?? null}
              pressed={selected === size && selected === selection?.count}
              onDescribe={() => nameFromDescription(described!)}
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
          <Button look="link" onClick={() => unnamed.forEach(nameFromDescription)}>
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
