import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { MAX_K } from '../../methods/settings';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useSize } from '../../views/charts/use-size';
import { Button } from '../controls/Button';

const MOST_ON_A_LINE = 24;

export interface LegendEntry {
  name: string;
  /** Null is noise. */
  color: string | null;
  rows?: number;
}

interface LegendListProps {
  count: number;
  entryAt: (place: number) => LegendEntry;
  /** Its accessible name, where it is not the main plot's legend. */
  label?: string;
}

/** As many lines of entries as `--legend-lines` allows, with a button that counts and unfolds those that do not fit. */
export function LegendList({ count, entryAt, label }: LegendListProps): ReactNode {
  const t = useT();
  const list = useRef<HTMLUListElement>(null);
  const [box, { width }] = useSize();
  const [hidden, setHidden] = useState(0);
  const [wantsOpen, setWantsOpen] = useState(false);
  const hasButton = hidden > 0;
  const open = wantsOpen && hasButton;
  const length = Math.min(count, open ? MAX_K : MOST_ON_A_LINE);
  useLayoutEffect(() => {
    const tops = [...list.current!.querySelectorAll('li')].map(({ offsetTop }) => offsetTop);
    const lines = Number(getComputedStyle(list.current!).getPropertyValue('--legend-lines')) || 1;
    const shownTops = [...new Set(tops)].slice(0, lines);
    setHidden(count - tops.filter((top) => shownTops.includes(top)).length);
    // The button takes room from the line, so they are counted again once it is there.
  }, [count, entryAt, open, width, hasButton]);
  return (
    <div className="legend-list" ref={box}>
      <ul
        ref={list}
        className={open ? 'legend open' : 'legend'}
        aria-label={label ?? t('plot.legend')}
        tabIndex={open ? 0 : undefined}
      >
        {Array.from({ length }, (_none, place) => entryAt(place)).map(
          ({ name, color, rows }, place) => (
            <li key={place}>
              <span
                className={color ? 'swatch' : 'swatch noise'}
                style={{ background: color ?? undefined }}
              />
              <span className="legend-name" title={name}>
                {name}
              </span>
              {rows !== undefined && <span className="legend-size"> ({formatNumber(rows)})</span>}
            </li>
          ),
        )}
        {open && count > length && <li>{t('plot.moreClusters', { more: count - length })}</li>}
      </ul>
      {hasButton && (
        <Button look="link" aria-expanded={open} onClick={() => setWantsOpen(!open)}>
          {open ? t('explain.legend.fewer') : t('plot.moreClusters', { more: hidden })}
        </Button>
      )}
    </div>
  );
}
