import type { ReactNode } from 'react';
import type { Seen } from '../figures';
import type { View } from '../lesson';
import { Confusion } from './Confusion';
import { experimentOf } from './experiment';
import { Race } from './Race';
import { Reference } from './Reference';
import { Shares } from './Shares';
import { Tree } from './Tree';
import './exhibits.css';

/** What a page shows that the rest of the app does not. */
export function ExhibitOf({ view, seen }: { view: View; seen: Seen }): ReactNode {
  switch (view.exhibit) {
    case 'shares':
      return <Shares shares={seen.shares} />;
    case 'unmatched':
    case 'matched':
      return seen.known && <Confusion known={seen.known} matched={view.exhibit === 'matched'} />;
    case 'reference':
    case 'referenceFits':
      return <Reference experiment={experimentOf(view)} fitted={view.exhibit !== 'reference'} />;
    case 'race':
      return <Race experiment={experimentOf(view)} />;
    case 'tree':
      return <Tree />;
    case undefined:
      return null;
  }
}
