import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** What the app's own components draw, as elements outside the page and without their buttons. */
export function renderDetached(content: ReactNode): HTMLElement {
  const host = document.createElement('div');
  const root = createRoot(host);
  flushSync(() => root.render(content));
  const copy = host.cloneNode(true) as HTMLElement;
  root.unmount();
  for (const button of copy.querySelectorAll('button')) button.remove();
  return copy;
}
