import type { Outcome } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import { message, type Message } from '../messages/message';

export type ExportKind = 'rows' | 'centers' | 'model' | 'sql' | 'python';

/** For each export, why it does not apply to this result, or null if it does. */
export function availability(
  { algo }: Pick<FitSettings, 'algo'>,
  { k, byNearestCenter }: Pick<Outcome, 'k' | 'byNearestCenter'>,
): Record<ExportKind, Message | null> {
  const centers = k === 0 ? message('export.noClusters') : null;
  const model = centers ?? (byNearestCenter ? null : message('export.notByCenter'));
  const scripted = algo === 'dbscan' || algo === 'meanshift' || byNearestCenter;
  const python = scripted ? null : message('export.notInScikitLearn');
  return { rows: null, centers, model, sql: model, python };
}
