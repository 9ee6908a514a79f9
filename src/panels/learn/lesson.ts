import type { MessageKey } from '../../messages/message';
import type { Choice } from '../../workspace/lesson-ids';
import { type Settings, withDefaults } from '../../workspace/settings';
import type { DetailsTab } from '../../workspace/state';

// The form in which lessons are written. See docs/lessons.md.

export type Exhibit =
  'shares' | 'unmatched' | 'matched' | 'reference' | 'referenceFits' | 'race' | 'tree';

/** A state of the whole app. */
export interface View {
  settings: Partial<Settings>;
  /** The first or last step of a kind. Absent: the end of the run. */
  at?: [which: 'first' | 'last', kind: string];
  /** Plays on from there. */
  play?: boolean;
  /** Shows the pseudocode, worked for this row if one is given. */
  explain?: boolean;
  row?: number;
  tab?: DetailsTab;
  exhibit?: Exhibit;
}

type PageOf<Key> = Key extends `lesson.${infer Id}.question` ? Id : never;

export interface Page {
  /** Names its messages. */
  id: PageOf<MessageKey>;
  /** On screen while the user predicts. */
  before: View;
  right: Choice;
  after: View;
}

/** A lesson owes nothing to the user's settings. The curves are off, as they give answers away. */
export const settingsOf = (view: View): Settings =>
  withDefaults({ sweep: false, ...view.settings });

export function stepOf({ at }: View, steps: { kind: string }[]): number {
  if (!at) return steps.length - 1;
  const [which, wanted] = at;
  const kinds = steps.map(({ kind }) => kind);
  return which === 'first' ? kinds.indexOf(wanted) : kinds.lastIndexOf(wanted);
}
