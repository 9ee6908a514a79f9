import type { Rule } from '../methods/rule';
import { type FitSettings, methodOf } from '../methods/settings';
import { message, type Message } from '../messages/message';

export type ExportKind = 'rows' | 'centers' | 'model' | 'sql' | 'python';

/** For each export, why it does not apply to this result, or null if it does. */
export function availability(
  { algo }: Pick<FitSettings, 'algo'>,
  { k, ruleKind }: { k: number; ruleKind: Rule['kind'] },
): Record<ExportKind, Message | null> {
  const byNearestCenter = ruleKind === 'centers';
  const centers = k === 0 ? message('export.noClusters') : null;
  const model = centers ?? (byNearestCenter ? null : message('export.notByCenter'));
  const scripted = methodOf(algo).python || byNearestCenter;
  const python = scripted ? null : message('export.notInScikitLearn');
  return { rows: null, centers, model, sql: model, python };
}
