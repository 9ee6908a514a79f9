import type { ReactNode } from 'react';
import type { Working } from '../../methods/shared/shown-step';
import type { Side } from '../../methods/shared/notation';
import { useT } from '../../workspace/appearance';

function typeset(side: Side): ReactNode {
  if (typeof side === 'string') return side;
  return (
    <span className="fraction">
      <span>{side.over}</span>
      <span className="unseen"> / </span>
      <span>{side.under}</span>
    </span>
  );
}

// Plain markup, because MathML does not wrap in a narrow panel.
export function WorkedLine({ working }: { working: Working }): ReactNode {
  const t = useT();
  return (
    <div className="worked-line">
      <p>{t(working.setup)}</p>
      {working.equations.map(([name, ...sides], line) => (
        <p key={line} className="equation">
          {typeset(name)}
          {sides.map((side, index) => (
            <span key={index}>
              {' '}
              <span className="side-of">= {typeset(side)}</span>
            </span>
          ))}
        </p>
      ))}
      {working.conclusion && <p>{t(working.conclusion)}</p>}
    </div>
  );
}
