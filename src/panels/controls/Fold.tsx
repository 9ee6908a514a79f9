import { type ReactNode, useState } from 'react';

interface FoldProps {
  summary: ReactNode;
  startOpen?: boolean;
  children: ReactNode;
}

/** A disclosure whose content exists only while it is open. */
export function Fold({ summary, startOpen = false, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(startOpen);
  return (
    <details className="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
