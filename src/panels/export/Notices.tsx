import type { ReactNode } from 'react';
import type { Message } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { Notice } from '../controls/Notice';

export function Notices({ notices }: { notices: Message[] }): ReactNode {
  const t = useT();
  if (notices.length === 0) return null;
  return (
    <ul className="export-notices">
      {notices.map((notice, index) => (
        <Notice key={index} text={t(notice)} />
      ))}
    </ul>
  );
}
