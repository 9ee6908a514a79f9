import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { type Option, Select } from '../controls/Select';

const AXIS_NAMES = ['x', 'y', 'z'];

/** Chooses between principal components and columns, when the plot cannot show every feature. */
export function AxisPicker(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const features = useWork(({ data }) => data?.features);
  const exact = useWork(({ projection }) => projection?.exact ?? true);
  const axes = useWork(({ projection }) => projection?.axes);
  if (exact || !features || !axes) return null;

  const columns = features.filter(({ type }) => type === 'number').map(({ column }) => column);
  const shown = axes.map(({ name }) => name);
  const byComponents = axes[0].variance !== null;
  const variance = axes.reduce((sum, axis) => sum + (axis.variance ?? 0), 0);
  const kinds: Option<'components' | 'columns'>[] = [
    ['components', byComponents ? t('axis.componentsShare', { variance }) : t('axis.components')],
  ];
  if (columns.length >= axes.length) kinds.push(['columns', t('axis.columns')]);

  // Choosing a column that another axis shows swaps the two.
  const withColumn = (index: number, column: string): string[] =>
    shown.map((name, i) => (i === index ? column : name === column ? shown[index] : name));
  return (
    <>
      <Select
        layout="bare"
        label={t('axis.label')}
        value={byComponents ? 'components' : 'columns'}
        options={kinds}
        onChange={(kind) =>
          change({ axis: kind === 'columns' ? columns.slice(0, axes.length) : null })
        }
      />
      {!byComponents &&
        shown.map((name, index) => (
          <Select
            key={index}
            layout="bare"
            label={t('axis.named', { name: AXIS_NAMES[index] })}
            value={name}
            options={columns.map((column) => [column, column])}
            onChange={(column) => change({ axis: withColumn(index, column) })}
          />
        ))}
    </>
  );
}
