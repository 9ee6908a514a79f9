import { ArrowDown, ArrowUp, Equal, ScanSearch, WandSparkles } from 'lucide-react';
import { type MouseEvent, type ReactNode, useId, useState } from 'react';
import type { Group } from '../../profiles/groups';
import type { GroupProfile } from '../../profiles/profile';
import { NOISE } from '../../methods/run';
import { formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import { Button, IconButton } from '../controls/Button';
import { Swatch } from '../controls/Swatch';
import { PRESETS, selectCluster, showRows } from './cluster-actions';
import type { Result } from './result';

const TRAIT_ICONS = { high: ArrowUp, low: ArrowDown, level: Equal };
const STABLE_FROM = 0.75;
const UNSTABLE_BELOW = 0.6;

/** With a decimal, so that 51.5% and 48.5% do not read as 52% and 49%. */
function formatShare(share: number): string {
  return share < 0.1 ? formatPercent(share) : `${Number((100 * share).toFixed(1))}%`;
}

/** Saves every keystroke, so that there is no moment at which a typed name could be lost. */
function NameBox({ cluster, name }: { cluster: number; name: string }): ReactNode {
  const { renameCluster } = useWorkspace();
  const t = useT();
  const [typed, setTyped] = useState('');
  const shown = typed.trim() === name ? typed : name;
  return (
    <input
      type="text"
      aria-label={t('explain.card.name', { cluster })}
      placeholder={t('cluster.numbered', { cluster })}
      title={name}
      value={shown}
      onChange={({ target }) => {
        setTyped(target.value);
        renameCluster(cluster, target.value);
      }}
    />
  );
}

function StabilityBadge({ value }: { value: number }): ReactNode {
  const level = value >= STABLE_FROM ? 'high' : value >= UNSTABLE_BELOW ? 'medium' : 'low';
  return (
    <span className={`stability ${level}`}>
      {useT()(`explain.stability.${level}`, { value: value.toFixed(2) })}
    </span>
  );
}

function Traits({ profile, whole }: { profile: GroupProfile; whole: boolean }): ReactNode {
  const t = useT();
  if (profile.traits.length === 0) {
    if (profile.cluster === NOISE) return null;
    return <p>{t(whole ? 'explain.card.whole' : 'explain.card.average')}</p>;
  }
  return (
    <ul>
      {profile.traits.map(({ column, phrase, figures, brief, direction }) => {
        const Icon = TRAIT_ICONS[direction];
        return (
          <li key={column} title={`${column}: ${t(figures)}`}>
            <Icon aria-hidden />
            <span>
              {t(phrase)} <span className="trait-figures">{t(brief)}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface ClusterCardProps extends Group {
  result: Result;
  share: number;
  /** Empty while it has none. */
  name: string;
  profile: GroupProfile | undefined;
  stability: number | null;
  /** Its rows that are selected. */
  selected: number;
  /** The selection is this cluster and nothing else. */
  pressed: boolean;
  onDescribe: () => void;
}

export function ClusterCard(props: ClusterCardProps): ReactNode {
  const { result, cluster, size, share, name, profile, stability, selected, pressed } = props;
  const workspace = useWorkspace();
  const { clearSelection, raiseError } = workspace;
  const t = useT();
  const id = useId();
  const toggle = (): void => {
    if (pressed) clearSelection();
    else selectCluster(workspace, result.id, cluster).catch(raiseError);
  };
  const toggleFromBackground = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('button, input')) toggle();
  };
  const presets = result.k > 1 ? (['typical', 'doubtful'] as const) : (['typical'] as const);
  return (
    <li className="cluster-card" data-selected={selected > 0} onClick={toggleFromBackground}>
      <div className="card-head">
        <Swatch slot={result.identities[cluster]?.slot ?? null} />
        <span id={id} className={cluster === NOISE ? 'card-title' : 'unseen'}>
          {cluster === NOISE ? t('cluster.noise') : name || t('cluster.numbered', { cluster })}
        </span>
        {cluster !== NOISE && <NameBox cluster={cluster} name={name} />}
        {cluster !== NOISE && (
          <IconButton
            className="small"
            icon={WandSparkles}
            label={t('explain.card.useDescription')}
            aria-describedby={id}
            disabled={!profile}
            onClick={props.onDescribe}
          />
        )}
        <IconButton
          className="small"
          icon={ScanSearch}
          label={t('explain.card.select')}
          aria-describedby={id}
          aria-pressed={pressed}
          onClick={toggle}
        />
      </div>
      <p className="card-figures">
        <span>{t('explain.card.size', { count: size, share: formatShare(share) })}</span>
        {stability !== null && <StabilityBadge value={stability} />}
        {selected > 0 && !pressed && <strong>{t('explain.selected', { rows: selected })}</strong>}
      </p>
      <div className="card-traits">
        {cluster === NOISE && <p>{t('explain.card.noise')}</p>}
        {profile && <Traits profile={profile} whole={share === 1} />}
      </div>
      {cluster !== NOISE && (
        <p className="card-links">
          {presets.map((preset) => (
            <Button
              key={preset}
              look="link"
              aria-describedby={id}
              onClick={() =>
                void showRows(workspace, result.id, cluster, PRESETS[preset]).catch(raiseError)
              }
            >
              {t(`explain.card.${preset}`)}
            </Button>
          ))}
        </p>
      )}
    </li>
  );
}
