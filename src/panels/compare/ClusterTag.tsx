import type { ReactNode } from 'react';
import { useWork, useClusterName } from '../../workspace/context';
import { Swatch } from '../controls/Swatch';

export function Tag({ slot, name }: { slot: number | null; name: string }): ReactNode {
  return (
    <span className="compare-tag" title={name}>
      <Swatch slot={slot} />
      <span>{name}</span>
    </span>
  );
}

/** A cluster of the current result, or noise. */
export function ClusterTag({ cluster }: { cluster: number }): ReactNode {
  const slot = useWork(({ result }) => result?.identities[cluster]?.slot ?? null);
  return <Tag slot={slot} name={useClusterName()(cluster)} />;
}
