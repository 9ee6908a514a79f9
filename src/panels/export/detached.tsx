import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { withStillCharts } from '../../views/charts/still';
import { WorkspaceContext } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';
import { LookProvider } from '../plot/look';

/** What the app's own components draw, as elements outside the page and without their buttons. */
export async function renderDetached(
  workspace: Workspace,
  content: ReactNode,
): Promise<HTMLElement> {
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
    const copy = await withStillCharts(host);
    if (faults.length > 0) throw faults[0];
    for (const button of copy.querySelectorAll('button')) button.remove();
    return copy;
  } finally {
    root.unmount();
    host.remove();
  }
}
