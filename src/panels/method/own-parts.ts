import { type ComponentType, createElement, type ReactNode } from 'react';
import type { Algorithm } from '../../methods/settings';
import { lazyPart } from '../controls/lazy-part';

/** `Panel` goes under the method's controls, and `Curve` beside the elbow. */
type PartName = 'Panel' | 'Curve';

const FILES = import.meta.glob<Record<string, ComponentType>>(
  '../../methods/*/ui/{Panel,Curve}.tsx',
);

const PARTS = new Map(
  Object.entries(FILES).map(([path, load]) => {
    const name = path.slice(path.lastIndexOf('/') + 1, -'.tsx'.length);
    return [path, lazyPart(async () => (await load())[name])];
  }),
);

/** Shows the component that `methods/<algo>/ui/<name>.tsx` exports, if there is such a file. */
export function OwnPart({ algo, name }: { algo: Algorithm; name: PartName }): ReactNode {
  const part = PARTS.get(`../../methods/${algo}/ui/${name}.tsx`);
  return part && createElement(part);
}
