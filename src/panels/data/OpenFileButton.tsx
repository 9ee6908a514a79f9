import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';

export const FILE_INPUT_ID = 'open-file';

export function OpenFileButton(): ReactNode {
  const { openFiles } = useWorkspace();
  const t = useT();
  return (
    <label className="button plain file-button">
      <FolderOpen aria-hidden />
      {t('action.openFile')}
      <input
        id={FILE_INPUT_ID}
        type="file"
        onChange={({ target }) => {
          openFiles(target.files ?? []);
          // Otherwise picking the same file again, after editing it, would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}
