import { type ReactNode, useState } from 'react';
import { MISSING_RULES } from '../../prepare/prepared';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { Button } from '../controls/Button';
import { type Option, Select } from '../controls/Select';
import { canBeFeature, loggedColumns, setRole } from './column-actions';
import { ColumnsDialog } from './ColumnsDialog';
import { Histogram } from './Histogram';
import { type ShownColumn, useColumns } from './use-columns';
import './importing.css';

/** The dialog has the rest, and a search. */
const MOST_LISTED = 80;

function ColumnItem({ column }: { column: ShownColumn }): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const { name, type, role, reason, missing, order, measure } = column;
  const logged = useWork((state) => role === 'feature' && loggedColumns(state).includes(name));
  const plainKind = measure?.duration ? 'import.duration' : (`type.${type}` as const);
  const kind = order?.length ? 'features.orderedType' : plainKind;
  const facts = [role === 'label' ? t('role.label') : t(reason ?? kind)];
  if (measure?.unit) facts.push(measure.unit);
  if (logged) facts.push(t('features.logType'));
  if (missing > 0) facts.push(t('columns.missingCount', { count: missing }));
  return (
    <li>
      <label title={name}>
        <input
          type="checkbox"
          aria-label={name}
          checked={role === 'feature'}
          disabled={role !== 'feature' && !canBeFeature(type)}
          onChange={({ target }) =>
            setRole(workspace, [name], target.checked ? 'feature' : 'ignored')
          }
        />
        <span className="column-name">{name}</span>
        <Histogram column={column} />
        <span className="column-facts">{facts.join(' · ')}</span>
      </label>
    </li>
  );
}

export function ColumnsPanel(): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const columns = useColumns();
  const inferredRule = useWork(({ data }) => data?.resolved.missing ?? 'few');
  const rule = useSetting('missing') ?? inferredRule;
  const [showAll, setShowAll] = useState(false);
  if (columns.length === 0) return null;

  const features = columns.filter(({ role }) => role === 'feature');
  const label = columns.find(({ role }) => role === 'label')?.name ?? '';
  return (
    <>
      <div className="row">
        <h3 className="hint spacer">
          {t('columns.features', { used: features.length, count: columns.length })}
        </h3>
        <Button look="link" className="hint" onClick={() => setShowAll(true)}>
          {t('columns.all')}
        </Button>
      </div>
      <ul className="column-list">
        {columns.slice(0, MOST_LISTED).map((column) => (
          <ColumnItem key={column.name} column={column} />
        ))}
      </ul>
      <Select
        layout="inline"
        label={t('columns.label')}
        value={label}
        options={[
          ['', t('columns.noLabel')],
          ...columns.map(({ name }): Option<string> => [name, name]),
        ]}
        onChange={(name) =>
          name === '' ? setRole(workspace, [label], 'ignored') : setRole(workspace, [name], 'label')
        }
      />
      {features.some(({ missing }) => missing > 0) && (
        <Select
          layout="inline"
          label={t('columns.missing')}
          value={rule}
          options={MISSING_RULES.map((value) => [value, t(`columns.${value}`)])}
          onChange={(missing) => workspace.change({ missing })}
        />
      )}
      {showAll && <ColumnsDialog columns={columns} onClose={() => setShowAll(false)} />}
    </>
  );
}
