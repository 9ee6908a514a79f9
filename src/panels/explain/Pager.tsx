import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { IconButton } from '../controls/Button';

export interface Page {
  from: number;
  to: number;
  total: number;
  /** Turns to the page that holds this item. */
  turnTo: (item: number) => void;
}

export function usePage(total: number, size: number): Page {
  const [item, turnTo] = useState(0);
  const from = Math.max(0, Math.floor(Math.min(item, total - 1) / size)) * size;
  return { from, to: Math.min(total, from + size), total, turnTo };
}

/** Shows nothing when there is one page. */
export function Pager({
  of,
  page,
}: {
  of: 'clusters' | 'rows' | 'columns';
  page: Page;
}): ReactNode {
  const t = useT();
  const { from, to, total, turnTo } = page;
  if (to - from === total) return null;
  // At either end the buttons wrap round: disabling one would drop the keyboard's focus.
  return (
    <span className="pager hint">
      <IconButton
        className="small"
        icon={ChevronLeft}
        label={t(`explain.previous.${of}`)}
        onClick={() => turnTo((from || total) - 1)}
      />
      <span aria-live="polite">{t(`explain.page.${of}`, { from: from + 1, to, total })}</span>
      <IconButton
        className="small"
        icon={ChevronRight}
        label={t(`explain.next.${of}`)}
        onClick={() => turnTo(to % total)}
      />
    </span>
  );
}
