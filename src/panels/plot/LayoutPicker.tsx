import { sum } from 'd3-array';
import { Sigma } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Layout } from '../../embeddings/settings';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';
import { type Option, Select } from '../controls/Select';

const LoadingsDialog = lazyPart(async () => (await import('./LoadingsDialog')).LoadingsDialog);

const AXIS_NAMES = ['x', 'y', 'z'];

function AxisColumns({ columns, shown }: { columns: string[]; shown: string[] }): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  // Choosing a column that another axis shows swaps the two.
  const withColumn = (index: number, column: string): string[] =>
    shown.map((name, i) => (i === index ? column : name === column ? shown[index] : name));
  return shown.map((name, index) => (
    <Select
      key={index}
      layout="bare"
      label={t('axis.named', { name: AXIS_NAMES[index] })}
      value={name}
      options={columns.map((column) => [column, column])}
      onChange={(column) => change({ axis: withColumn(index, column) })}
    />
  ));
}

/** Chooses what the plot shows, unless plain columns already show everything about the table. */
export function LayoutPicker(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const features = useWork(({ data }) => data?.features);
  const projection = useWork((state) => state.projection);
  const chosen = useWork(({ settings }) => settings.layout !== null || settings.reduce !== 'none');
  const [explaining, setExplaining] = useState(false);
  if (!features || !projection) return null;
  const { layout, layouts, axes } = projection;
  const showsAll = layout === 'columns' && axes.length === features.length;
  if (showsAll && !chosen && !layouts.includes('map') && !layouts.includes('lines')) return null;

  const variance = sum(axes, (axis) => axis.variance);
  const optionOf = (each: Layout): Option<Layout> => [
    each,
    each === 'pca' && layout === each
      ? t('axis.componentsShare', { variance })
      : t(`layout.${each}`),
  ];
  const choose = (next: Layout): void =>
    change({
      layout: next,
      axis: null,
      ...((next === 'map' || next === 'lines') && { view: null }),
    });
  return (
    <>
      <Select
        layout="bare"
        label={t('axis.label')}
        value={layout}
        options={[...new Set([...layouts, layout])].map(optionOf)}
        onChange={choose}
      />
      {layout === 'columns' && !showsAll && (
        <AxisColumns
          columns={features.filter(({ type }) => type === 'number').map(({ column }) => column)}
          shown={axes.map(({ name }) => name)}
        />
      )}
      {layout === 'pca' && (
        <IconButton icon={Sigma} label={t('layout.loadings')} onClick={() => setExplaining(true)} />
      )}
      {explaining && <LoadingsDialog axes={axes} onClose={() => setExplaining(false)} />}
    </>
  );
}
