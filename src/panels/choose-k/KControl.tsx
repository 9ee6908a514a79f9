import { type ReactNode, useState } from 'react';
import { roleOfK } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { PARAMETERS } from '../../workspace/parameters';
import { kFor } from '../../workspace/requests';
import { takesK } from '../../workspace/settings';
import { Button } from '../controls/Button';
import { ParameterBox } from '../controls/ParameterBox';

/** The k asked for or, where the method or the recommendation decides, the k on screen. */
export function useCurrentK(): number | null {
  const settings = useWork((state) => state.settings);
  return useWork(({ result, sweep }) =>
    takesK(settings)
      ? kFor(settings, sweep) || result?.settings.k || (result?.k ?? null)
      : (result?.k ?? null),
  );
}

/** The top of the slider: `kMax`, or k if that was typed higher. */
export function useMostK(): number {
  return Math.min(Math.max(useSetting('kMax'), useCurrentK() ?? 1), PARAMETERS.k.range!.max);
}

function WhoChooses(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const role = useWork(({ settings }) => roleOfK(settings));
  const open = useSetting('k') === null;
  const follows = useSetting('followsVerdict');
  if (role === 'needed' || follows) return null;
  if (role === 'found') return <p className="hint">{t('chooseK.decidedByMethod')}</p>;
  return (
    <p className="hint">
      {open ? (
        t('hierarchy.ownK')
      ) : (
        <Button look="link" onClick={() => change({ k: null })}>
          {t('hierarchy.useOwnK')}
        </Button>
      )}
    </p>
  );
}

export function KControl(): ReactNode {
  const { chooseK } = useWorkspace();
  const t = useT();
  const k = useCurrentK();
  const most = useMostK();
  // The scale holds for as long as k is the slider's own, or it would shrink under the pointer.
  const [slid, setSlid] = useState<{ k: number; top: number } | null>(null);
  const top = slid?.k === k ? Math.max(most, slid.top) : most;
  const made = useWork(({ result, settings }) =>
    takesK(settings) && result?.settings.k === k && result.k < k ? result.k : null,
  );
  function slide(to: number): void {
    setSlid({ k: to, top });
    chooseK(to);
  }
  return (
    <>
      <div className="k-control">
        <i aria-hidden>k</i>
        <input
          type="range"
          aria-label="k"
          min={1}
          max={top}
          value={k ?? 1}
          onChange={({ target }) => slide(target.valueAsNumber)}
        />
        <ParameterBox
          hideLabel
          label={t('setting.k')}
          parameter={PARAMETERS.k}
          value={k}
          shortfall={made === null ? undefined : t('chooseK.fewerInForce', { k: made })}
          onChange={chooseK}
        />
      </div>
      <WhoChooses />
    </>
  );
}
