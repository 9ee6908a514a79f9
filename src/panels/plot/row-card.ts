import { UNASSIGNED } from '../../methods/run';
import { formatNumber } from '../../messages/numbers';
import { amountText } from '../../profiles/amounts';
import { clockText, type Measure } from '../../table/notation';
import { useAppearance } from '../../workspace/appearance';
import type { Workspace } from '../../workspace/workspace';
import type { SceneStore } from '../../workspace/scene';
import type { RowCard } from '../../views/plot-props';

/** Short values are shown whole, so that a row can be found again in its file. */
function cellNumber(value: number): string {
  if (String(value).length <= 10 || Number.isSafeInteger(value)) return String(value);
  return Math.abs(value) >= 1000 && Math.abs(value) < 1e15
    ? String(Number(value.toFixed(2)))
    : formatNumber(value);
}

export function formatCell(value: number | string | null, measure?: Measure): string {
  if (typeof value !== 'number') return value ?? '–';
  return measure?.duration ? clockText(value) : amountText(value, measure, cellNumber);
}

/** What hovering over a row of the current data shows. `groupName` names its colour in `scene`. */
export async function rowCard(
  { ask, getState }: Workspace,
  row: number,
  scene: SceneStore,
  groupName: (group: number) => string,
): Promise<RowCard> {
  const { t } = useAppearance.getState();
  const dataId = getState().data?.id ?? '';
  const { tableRow, title, cells } = await ask('data', 'describeRow', { dataId, row });
  const { paint } = scene.getState();
  const group = paint?.type === 'groups' ? paint.labels[row] : UNASSIGNED;
  const heading = [title ?? t('row.numbered', { row: tableRow + 1 })];
  if (group !== UNASSIGNED) heading.push(groupName(group));
  return {
    title: heading.filter(Boolean).join(' · '),
    lines: cells.map(([column, value, measure]) => [column, formatCell(value, measure)]),
  };
}
