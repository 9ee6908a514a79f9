import { create } from 'zustand';
import { Cancelled, Problem } from '../core/problem';
import { type Message, message } from '../messages/message';

export interface Alert {
  id: number;
  text: Message;
  action?: { label: Message; run: () => void };
}

export const useAlerts = create<{ alerts: Alert[] }>(() => ({ alerts: [] }));

let nextId = 0;

export function raise(text: Message, action?: Alert['action']): void {
  const isOther = (alert: Alert): boolean => JSON.stringify(alert.text) !== JSON.stringify(text);
  useAlerts.setState(({ alerts }) => ({
    alerts: [...alerts.filter(isOther), { id: nextId++, text, action }],
  }));
}

export function explain(error: unknown): Message {
  if (error instanceof Problem) return error.detail;
  return message('error.unexpected', {
    cause: error instanceof Error ? error.message : String(error),
  });
}

/** Shows an error, unless it only says that the work was replaced. */
export function raiseError(error: unknown): void {
  if (!(error instanceof Cancelled)) raise(explain(error));
}

export function dismiss(id: number): void {
  useAlerts.setState(({ alerts }) => ({ alerts: alerts.filter((alert) => alert.id !== id) }));
}

export function dismissAll(): void {
  if (useAlerts.getState().alerts.length > 0) useAlerts.setState({ alerts: [] });
}
