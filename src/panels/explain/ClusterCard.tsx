import { ArrowDown, ArrowUp, Equal, ScanSearch, WandSparkles } from 'lucide-react';
import { type MouseEvent, type ReactNode, useId, useState } from 'react';
import type { Group } from '../../profiles/groups';
import type { GroupProfile } from '../../profiles/profile';
import { NOISE } from '../../methods/run';
import type { ClusterRule } from '../../profiles/rules/rules';
import { useT } from '../../workspace/appearance';
import { useClusterName, useWork, useWorkspace } from '../../workspace/context';
import { givenName } from '../../workspace/names';
import { Button, IconButton } from '../controls/Button';
import { Swatch } from '../controls/Swatch';
import { PRESETS, selectCluster, showRows } from './cluster-actions';
import { ColorChoices } from './ColorChoices';
import type { Result } from './result';
import { RuleText } from './RuleText';

const TRAIT_ICONS = { high: ArrowUp, low: ArrowDown, level: Equal };
const STABLE_FROM = 0.75;
const UNSTABLE_BELOW = 0.6;

/** Saves every keystroke, so that there is no moment at which a typed name could be lost. */
function NameBox({ cluster }: { cluster: number }): ReactNode {
  const { renameCluster } = useWorkspace();
  const t = useT();
  const given = useWork((state) => givenName(state, cluster));
  const distinct = useClusterName()(cluster);
  const name = given && distinct;
  const [typed, setTyped] = useState<string | null>(null);
  const typing = typed !== null && typed.trim() === given;
  return (
    <>
      <input
        type="text"
        aria-label={t('explain.card.name', { cluster })}
        placeholder={t('cluster.numbered', { cluster })}
        title={name}
        value={typing ? typed : name}
        onChange={({ target }) => {
          setTyped(target.value);
          renameCluster(cluster, target.value);
        }}
        onBlur={() => setTyped(null)}
      />
      {typing && name !== given && (
        <p className="name-taken" role="status">
          {t('clusters.nameTaken', { name })}
        </p>
      )}
    </>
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
  /** Of the rows, such as "27%". */
  share: string;
  /** Its share of each amount, with the totals behind it. */
  amounts: { text: string; title: string }[];
  /** Undefined until it is known. */
  rule: ClusterRule | null | undefined;
  /** It holds every row. */
  whole: boolean;
  profile: GroupProfile | undefined;
  stability: number | null;
  /** Its rows that are selected. */
  selected: number;
  /** The selection is this cluster and nothing else. */
  pressed: boolean;
  onDescribe: () => void;
}

export function ClusterCard(props: ClusterCardProps): ReactNode {
  const { result, cluster, size, share, amounts, rule, whole } = props;
  const { profile, stability, selected, pressed } = props;
  const workspace = useWorkspace();
  const { clearSelection, raiseError } = workspace;
  const t = useT();
  const id = useId();
  const name = useClusterName()(cluster);
  const [coloring, setColoring] = useState(false);
  const slot = result.identities[cluster]?.slot ?? null;
  const toggle = (): void => {
    if (pressed) clearSelection();
    else selectCluster(workspace, result.id, cluster).catch(raiseError);
  };
  const toggleFromBackground = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('button, input, .color-choices')) toggle();
  };
  const presets = result.k > 1 ? (['typical', 'doubtful'] as const) : (['typical'] as const);
  return (
    <li className="cluster-card" data-selected={selected > 0} onClick={toggleFromBackground}>
      <div className="card-head">
        {slot === null ? (
          <span className="color-button">
            <Swatch slot={null} />
          </span>
        ) : (
          <button
            type="button"
            className="color-button"
            title={t('clusters.color')}
            aria-label={t('clusters.color')}
            aria-describedby={id}
            aria-expanded={coloring}
            onClick={() => setColoring(!coloring)}
          >
            <Swatch slot={slot} />
          </button>
        )}
        <span id={id} className={cluster === NOISE ? 'card-title' : 'unseen'}>
          {name}
        </span>
        {cluster !== NOISE && <NameBox cluster={cluster} />}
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
      {coloring && slot !== null && <ColorChoices cluster={cluster} slot={slot} />}
      <p className="card-figures">
        <span>{t('explain.card.size', { count: size, share })}</span>
        {stability !== null && <StabilityBadge value={stability} />}
        {selected > 0 && !pressed && <strong>{t('explain.selected', { rows: selected })}</strong>}
      </p>
      {amounts.length > 0 && !whole && (
        <p className="card-amounts">
          {amounts.map(({ text, title }) => (
            <span key={text} title={title}>
              {text}
            </span>
          ))}
        </p>
      )}
      {rule !== undefined && cluster !== NOISE && !whole && <RuleText rule={rule} size={size} />}
      <div className="card-traits">
        {cluster === NOISE && <p>{t('explain.card.noise')}</p>}
        {profile && <Traits profile={profile} whole={whole} />}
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
