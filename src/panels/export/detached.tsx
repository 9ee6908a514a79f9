import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { withStillCharts } from '../../views/charts/still';
import { WorkspaceContext } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';
import { LookProvider } from '../plot/look';

/** Shows `content` in a hidden element for as long as `work` takes. */
export async function whileDetached<Value>(
  workspace: Workspace,
  content: ReactNode,
  work: (host: HTMLElement) => Promise<Value>,
): Promise<Value> {
  // Charts are drawn only in the page, where they have a size.
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; top: 0; width: 21rem; visibility: hidden';
  const faults: unknown[] = [];
  const root = createRoot(host, { onUncaughtError: (error) => faults.push(error) });
  try {
    flushSync(() =>
      root.render(
        <WorkspaceContext value={workspace}>
          <LookProvider>{content}</LookProvider>
        </WorkspaceContext>,
      ),
    );
    const value = await work(host);
    if (faults.length > 0) throw faults[0];
    return value;
  } finally {
    root.unmount();
    host.remove();
  }
}

/** What the app's own components draw, as elements outside the page and with only the text of their buttons. */
export async function renderDetached(
  workspace: Workspace,
  content: ReactNode,
): Promise<HTMLElement> {
  const copy = await whileDetached(workspace, content, withStillCharts);
  for (const button of copy.querySelectorAll('button')) button.replaceWith(button.textContent);
  return copy;
}
