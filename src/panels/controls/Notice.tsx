import { Info } from 'lucide-react';
import type { ReactNode } from 'react';

/** One line of the list under the plot. Its children are what can be done about it. */
export function Notice({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <li className="notice">
      <Info aria-hidden />
      <span>
        {text} {children}
      </span>
    </li>
  );
}
