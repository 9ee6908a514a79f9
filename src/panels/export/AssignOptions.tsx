import { type ReactNode, useState } from 'react';
import type { Reading, ReadOptions } from '../../table/source';
import { useT } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import type { ReadingSettings } from '../../workspace/reading';
import { ImportOptions } from '../importing/ImportOptions';
import '../importing/importing.css';
import { useAttempt } from './use-attempt';

interface AssignOptionsProps {
  file: File;
  settings: ReadingSettings;
  /** The same settings, as the reader takes them. */
  options: ReadOptions;
  /** The mark that was used, which follows the model where the file alone leaves it open. */
  decimal: ReadOptions['decimal'];
  onChange: (patch: Partial<ReadingSettings>) => void;
}

/** The import options of the file to assign. */
export function AssignOptions({
  file,
  settings,
  options,
  decimal,
  onChange,
}: AssignOptionsProps): ReactNode {
  const t = useT();
  const { ask } = useWorkspace();
  const { value } = useAttempt(JSON.stringify(options), file.name, ({ signal }) =>
    ask(
      'importing',
      'previewFile',
      { file: { name: file.name, bytes: file }, options },
      { signal },
    ),
  );
  // Options that fail must not take away the menus that can put them right.
  const [reading, setReading] = useState<Reading | null>(null);
  if (value && 'reading' in value && value.reading !== reading) setReading(value.reading);
  return (
    <div className="assign-options" role="group" aria-label={t('export.assign.options')}>
      <ImportOptions
        settings={settings}
        reading={reading && { ...reading, options: { ...reading.options, decimal } }}
        onChange={onChange}
      />
    </div>
  );
}
