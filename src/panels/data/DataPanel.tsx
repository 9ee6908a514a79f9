import { Eraser, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { DATASETS, GENERATORS, SAMPLES } from '../../datasets/catalog';
import { SCALINGS } from '../../prepare/prepared';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { featureSettings } from '../../workspace/requests';
import { isGenerator, type Source } from '../../workspace/settings';
import { Button, IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';
import { type Option, Select } from '../controls/Select';
import { SettingBox } from '../controls/settings-controls';
import { OpenFileButton } from './OpenFileButton';
import { ReduceControls } from './ReduceControls';

const ColumnsPanel = lazyPart(async () => (await import('../importing/ColumnsPanel')).ColumnsPanel);

function SourceSelect(): ReactNode {
  const { chooseSource } = useWorkspace();
  const t = useT();
  const data = useSetting('data');
  const fileName = useWork(({ file }) => file?.name);
  const named = (names: readonly Exclude<Source, 'file'>[]): Option<Source>[] =>
    names.map((name) => [name, t(`data.${name}`)]);
  return (
    <Select<Source>
      layout="bare"
      label={t('setting.data')}
      value={data}
      options={data === 'file' || fileName ? [['file', fileName ?? t('data.noFile')]] : []}
      groups={[
        [t('data.generated'), named(GENERATORS)],
        [t('data.samples'), named(SAMPLES)],
      ]}
      onChange={chooseSource}
    />
  );
}

function ImportOptionsButton(): ReactNode {
  const { arrange } = useWorkspace();
  const t = useT();
  const file = useWork(({ shown, table }) =>
    shown?.settings.data === 'file' && !table?.isPicture ? table?.source?.file : undefined,
  );
  return (
    file && (
      <IconButton
        look="plain"
        icon={SlidersHorizontal}
        label={t('action.importOptions')}
        onClick={() => arrange({ importing: file })}
      />
    )
  );
}

function RowCount(): ReactNode {
  const t = useT();
  const rows = useWork(({ table }) => table?.rows);
  const used = useWork(({ data }) => data?.rows);
  if (rows === undefined || used === undefined) return null;
  return (
    <p className="hint">
      {t(used === rows ? 'data.rows' : 'data.rowsUsed', { count: rows, used })}
    </p>
  );
}

function ScaleSelect(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const scale = useWork(({ settings }) => featureSettings(settings).scale);
  const order = useWork(({ data }) => data?.resolved.order);
  return (
    <Select
      layout="inline"
      label={t('setting.scale')}
      value={scale}
      options={SCALINGS.map((value) => [value, t(`scale.${value}`)])}
      // Answers keep their order, though naming a scale ends the automatic choices.
      onChange={(value) => change({ scale: value, ...(order && { order }) })}
    />
  );
}

export function DataPanel(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const data = useSetting('data');
  const dataset = data === 'file' ? null : DATASETS[data];
  const generated = isGenerator(data);
  return (
    <section className="panel stack" aria-labelledby="data-heading">
      <div className="panel-head">
        <h2 id="data-heading">{t('panel.data')}</h2>
        <OpenFileButton />
      </div>
      <div className="row">
        <SourceSelect />
        <ImportOptionsButton />
      </div>
      {dataset && dataset.params.length > 0 && (
        <div className="field-grid generator">
          {dataset.params.map((name) => (
            <SettingBox key={name} name={name} />
          ))}
        </div>
      )}
      {data === 'drawn' && (
        <Button icon={Eraser} onClick={() => change({ points: [] })}>
          {t('action.clearDrawing')}
        </Button>
      )}
      {!dataset?.params.includes('n') && <RowCount />}
      {!generated && <ColumnsPanel />}
      <ScaleSelect />
      <ReduceControls />
      {dataset?.credit && <p className="hint">{t(dataset.credit)}</p>}
    </section>
  );
}
