import type { ReactNode } from 'react';
import type { SkippedRow } from '../../table/source';
import { useT } from '../../workspace/appearance';

interface SkippedRowsProps {
  rows: SkippedRow[];
  kept: number[];
  onChange: (kept: number[]) => void;
}

/** The rows that the reader leaves out, each with a box that puts it back. */
export function SkippedRows({ rows, kept, onChange }: SkippedRowsProps): ReactNode {
  const t = useT();
  if (rows.length === 0) return null;
  return (
    <fieldset className="skipped-rows">
      <legend>{t('import.skipped')}</legend>
      {rows.map(({ row, text }) => (
        <label key={row}>
          <input
            type="checkbox"
            checked={kept.includes(row)}
            onChange={({ target }) =>
              onChange(target.checked ? [...kept, row] : kept.filter((each) => each !== row))
            }
          />
          <span className="hint">{t('import.row', { row })}</span>
          <span className="clipped">{text}</span>
        </label>
      ))}
    </fieldset>
  );
}
