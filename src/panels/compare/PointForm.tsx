import { type ReactNode, useId, useMemo, useState } from 'react';
import { featuresByColumn, isUsable, type Typed } from '../../embeddings/new-point';
import { categoryOf } from '../../prepare/levels';
import type { Feature } from '../../prepare/prepared';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { whole } from '../../core/parameter';
import type { Prediction } from '../../workers/jobs/compare';
import type { DataInfo } from '../../workers/jobs/data';
import { Button } from '../controls/Button';
import { ParameterBox } from '../controls/ParameterBox';
import { Select } from '../controls/Select';
import { useJob } from '../controls/use-job';

const MOST_BOXES = 40;

interface ValueBoxProps {
  /** Those of one column. */
  features: Feature[];
  text: string;
  typical: number | string | null;
  onChange: (text: string) => void;
}

function ValueBox({ features, text, typical, onChange }: ValueBoxProps): ReactNode {
  const t = useT();
  const id = useId();
  const [first] = features;
  if (first.type === 'level' || first.type === 'ordered') {
    const { levels } = categoryOf(features, first);
    return (
      <Select
        label={first.column}
        value={levels.includes(text) ? text : String(typical)}
        options={levels.map((level) => [level, level])}
        onChange={onChange}
      />
    );
  }
  const invalid = !isUsable(first, text);
  return (
    <>
      <div className="field">
        <label htmlFor={id} title={first.column}>
          {first.column}
        </label>
        <input
          id={id}
          type="text"
          autoComplete="off"
          value={text}
          placeholder={typeof typical === 'number' ? formatNumber(typical) : undefined}
          aria-invalid={invalid}
          aria-describedby={invalid ? `${id}-error` : undefined}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
      {/* A sign or a point alone is a number still being typed. */}
      {invalid && !/^[-+]?\.?$/.test(text) && (
        <p id={`${id}-error`} className="field-error" role="alert">
          {t('compare.notNumber', { column: first.column })}
        </p>
      )}
    </>
  );
}

function RowBox({ dataId, shown }: { dataId: string; shown: number | null }): ReactNode {
  const { ask, raiseError, clearPick, focusOn } = useWorkspace();
  const t = useT();
  const rows = useWork(({ table }) => table?.rows ?? 1);
  // The number asked for stands in the box until its answer, or some other choice, arrives.
  const [asked, setAsked] = useState<{ number: number; leftOut: boolean } | null>(null);
  const [before, setBefore] = useState(shown);
  if (before !== shown) {
    setBefore(shown);
    if (shown !== null || !asked?.leftOut) setAsked(null);
  }

  async function choose(number: number): Promise<void> {
    const row = await ask('compare', 'findRow', { dataId, tableRow: number - 1 });
    setAsked({ number, leftOut: row < 0 });
    if (row < 0) clearPick();
    else focusOn(row);
  }
  return (
    <>
      <ParameterBox
        label={t('compare.rowNumber')}
        parameter={whole(1, rows)}
        value={asked?.number ?? shown}
        onChange={(number) => {
          setAsked({ number, leftOut: false });
          choose(number).catch(raiseError);
        }}
        onClear={() => {
          setAsked(null);
          focusOn(null);
        }}
      />
      {asked?.leftOut && (
        <p className="field-error" role="alert">
          {t('compare.rowLeftOut', { row: asked.number })}
        </p>
      )}
    </>
  );
}

/** The point's values. Editing those of a row makes a new point from it. */
export function PointForm({ data, row }: { data: DataInfo; row: Prediction['row'] }): ReactNode {
  const { ask, clearPick, setNewPoint } = useWorkspace();
  const t = useT();
  const own = useWork((state) => state.newPoint);
  const [search, setSearch] = useState('');
  const typical = useJob(data.id, (signal) =>
    ask('compare', 'typicalCells', { dataId: data.id }, { signal }),
  ).value;
  const columns = useMemo(() => [...featuresByColumn(data.features)], [data]);
  const typed: Typed =
    own ?? new Map(Array.from(row?.cells ?? [], ([column, cell]) => [column, String(cell ?? '')]));
  const many = columns.length > MOST_BOXES;
  const found = columns.filter(
    ([column]) => !many || column.toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <div className="point-form stack" role="group" aria-label={t('compare.point')}>
      {many && (
        <input
          type="search"
          aria-label={t('compare.findColumn', { count: columns.length })}
          placeholder={t('compare.findColumn', { count: columns.length })}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div className="field-grid">
        <RowBox key={data.id} dataId={data.id} shown={row && !own ? row.tableRow + 1 : null} />
        <Button disabled={!own && !row} onClick={clearPick}>
          {t('compare.clearPoint')}
        </Button>
        {found.slice(0, MOST_BOXES).map(([column, indices]) => (
          <ValueBox
            key={column}
            features={indices.map((j) => data.features[j])}
            text={typed.get(column) ?? ''}
            typical={typical?.get(column) ?? null}
            onChange={(text) => setNewPoint(new Map(typed).set(column, text))}
          />
        ))}
      </div>
      <p className="hint">{t('compare.blankNote')}</p>
    </div>
  );
}
