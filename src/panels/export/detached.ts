import { createElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { WorkspaceContext } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';

/** What the app's own components draw, as elements outside the page and without their buttons. */
export function renderDetached(workspace: Workspace, content: ReactNode): HTMLElement {
  const host = document.createElement('div');
  const root = createRoot(host);
  flushSync(() => root.render(createElement(WorkspaceContext, { value: workspace }, content)));
  const copy = host.cloneNode(true) as HTMLElement;
  root.unmount();
  for (const button of copy.querySelectorAll('button')) button.remove();
  return copy;
}
