import { type Message, message } from '../messages/message';
import type { Rule } from '../methods/rule';

export type ExportKind = 'rows' | 'centers' | 'assign' | 'model' | 'sql' | 'python';

export interface Exportable {
  k: number;
  ruleKind: Rule['kind'];
  /** The rows were clustered in a space that no formula leads to. */
  embedded?: boolean;
}

/** For each export, why it does not apply to this result, or null if it does. */
export function availability({
  k,
  ruleKind,
  embedded,
}: Exportable): Record<ExportKind, Message | null> {
  const centers = k === 0 ? message('export.noClusters') : null;
  const python = embedded ? message('export.embedded') : null;
  const model =
    centers ?? python ?? (ruleKind === 'neighbors' ? message('export.needsRows') : null);
  return { rows: null, centers, assign: centers, model, sql: model, python };
}
