import { Cancelled, Problem } from '../core/problem';
import { type Message, message } from '../messages/message';
import type { SourceFile } from '../table/source';
import type { Alert, Store } from './state';

/** How Chromium, Firefox, Safari and Vite word a script or stylesheet that could not be fetched. */
const MISSING_SCRIPT = /dynamically imported module|Importing a module script|Unable to preload/;

export function explain(error: unknown): Message {
  if (error instanceof Problem) return error.detail;
  const cause = error instanceof Error ? error.message : String(error);
  if (MISSING_SCRIPT.test(cause)) return message('workspace.scriptMissing');
  return message('error.unexpected', { cause });
}

export interface AlertActions {
  raise: (text: Message, file?: SourceFile) => void;
  /** Shows an error, unless it only says that the work was replaced. */
  raiseError: (error: unknown) => void;
  dismiss: (alert: Alert) => void;
}

export function alertActions({ setState }: Store): AlertActions {
  const raise: AlertActions['raise'] = (text, file) => {
    const isOther = (alert: Alert): boolean => JSON.stringify(alert.text) !== JSON.stringify(text);
    setState(({ alerts }) => ({ alerts: [...alerts.filter(isOther), { text, file }] }));
  };
  return {
    raise,
    raiseError(error) {
      if (!(error instanceof Cancelled)) raise(explain(error));
    },
    dismiss: (alert) => setState(({ alerts }) => ({ alerts: alerts.filter((a) => a !== alert) })),
  };
}
