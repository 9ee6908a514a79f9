import { type ReactNode, useState } from 'react';
import { formatNumber } from '../../messages/numbers';
import { namesRows } from '../../prepare/columns';
import { amountText } from '../../profiles/amounts';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { COLUMN_DEFAULTS } from '../../workspace/settings';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { type Option, Select } from '../controls/Select';
import {
  canBeFeature,
  loggedColumns,
  setColumnType,
  setFeatures,
  setLogged,
  setMarkers,
  setRole,
} from './column-actions';
import { Histogram } from './Histogram';
import { MarkersBox } from './MarkersBox';
import { OrderEditor } from './OrderEditor';
import { TypeSelect } from './TypeSelect';
import type { ShownColumn } from './use-columns';

const MOST_LISTED = 100;
const HEADINGS = ['name', 'role', 'type', 'values', 'missing', 'markers', 'log'] as const;
const ROLES = ['feature', 'label', 'ignored'] as const;

function ColumnRow({ column }: { column: ShownColumn }): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const { name, type, role, reason, missing, min, max, distinct, measure } = column;
  const logged = useWork((state) => loggedColumns(state).includes(name));
  const markers = useSetting('naIn').flatMap(([owner, marker]) => (owner === name ? marker : []));
  const [ordering, setOrdering] = useState(false);
  const canOrder = role === 'feature' && type !== 'number' && column.levels !== undefined;
  const roles = ROLES.filter((each) => each !== 'feature' || each === role || canBeFeature(type));
  const row = (
    <tr>
      <th scope="row">
        {name}
        {reason && <p className="hint">{t(reason)}</p>}
      </th>
      <td>
        <Select
          layout="bare"
          label={t('columns.roleOf', { column: name })}
          value={role}
          options={roles.map((value) => [value, t(`role.${value}`)])}
          onChange={(value) => setRole(workspace, [name], value)}
        />
      </td>
      <td>
        <TypeSelect
          column={name}
          type={type}
          onChange={(value) => setColumnType(workspace, name, value)}
        />
      </td>
      <td className="text">
        <span className="row">
          <Histogram column={column} />
          {min !== undefined &&
            max !== undefined &&
            t('columns.range', { min: amountText(min, measure), max: amountText(max, measure) })}
          {distinct !== undefined && t('columns.distinct', { count: distinct })}
        </span>
      </td>
      <td>{formatNumber(missing)}</td>
      <td>
        <MarkersBox
          inTable
          label={t('import.markersIn', { column: name })}
          markers={markers}
          onChange={(typed) => setMarkers(workspace, name, typed)}
        />
      </td>
      <td>
        {type === 'number' && role === 'feature' && (
          <input
            type="checkbox"
            aria-label={t('columns.logOf', { column: name })}
            checked={logged}
            onChange={({ target }) => setLogged(workspace, name, target.checked)}
          />
        )}
        {canOrder && (
          <Button
            look="link"
            aria-label={t('features.orderOf', { column: name })}
            aria-expanded={ordering}
            onClick={() => setOrdering(!ordering)}
          >
            {t('features.order')}
          </Button>
        )}
      </td>
    </tr>
  );
  return (
    <>
      {row}
      {canOrder && ordering && (
        <tr>
          <td colSpan={HEADINGS.length} className="text">
            <OrderEditor name={name} levels={column.levels!} order={column.order ?? []} />
          </td>
        </tr>
      )}
    </>
  );
}

function GroupSelect({ columns }: { columns: ShownColumn[] }): ReactNode {
  const t = useT();
  const { change } = useWorkspace();
  const group = useSetting('group');
  const names = group ? [group] : columns.slice(0, MOST_LISTED).map(({ name }) => name);
  return (
    <Select
      layout="inline"
      label={t('features.groupBy')}
      value={group ?? ''}
      options={[['', t('features.noGroup')], ...names.map((name): Option<string> => [name, name])]}
      onChange={(name) => change({ group: name || null })}
    />
  );
}

export function ColumnsDialog({
  columns,
  onClose,
}: {
  columns: ShownColumn[];
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const { change } = workspace;
  const [search, setSearch] = useState('');
  // The page's alerts are behind the dialog, so a refused change is explained here too.
  const refusal = useWork(({ alerts }) => alerts.at(-1));
  const found = columns.filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const numbers = found.filter(
    ({ type, role, reason, min }) =>
      type === 'number' && role !== 'label' && min !== undefined && !namesRows(reason),
  );
  const onlyThese = (): void =>
    setFeatures(
      workspace,
      numbers.map(({ name }) => name),
    );
  const actions = (
    <>
      <Button
        onClick={() => change({ ...COLUMN_DEFAULTS, scale: null, missing: null, fill: null })}
      >
        {t('columns.reset')}
      </Button>
      <Button look="primary" onClick={onClose}>
        {t('columns.done')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('columns.title')} onClose={onClose} actions={actions}>
      <div className="row wrap columns-search">
        <input
          type="search"
          aria-label={t('columns.find')}
          placeholder={t('columns.find')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Button disabled={numbers.length === 0} onClick={onlyThese}>
          {t('columns.useNumbers')}
        </Button>
        <GroupSelect columns={columns} />
      </div>
      {refusal && (
        <p className="field-error" role="alert">
          {t(refusal.text)}
        </p>
      )}
      <div className="table-scroll">
        <table className="data-table columns-table">
          <thead>
            <tr>
              {HEADINGS.map((heading, index) => (
                <th key={heading} scope="col" className={index < 4 ? 'text' : undefined}>
                  {t(`columns.${heading}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, MOST_LISTED).map((column) => (
              <ColumnRow key={column.name} column={column} />
            ))}
          </tbody>
        </table>
      </div>
      {found.length > MOST_LISTED && (
        <p className="hint">{t('columns.more', { more: found.length - MOST_LISTED })}</p>
      )}
    </Dialog>
  );
}
