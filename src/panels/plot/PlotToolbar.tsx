import { Brush, Hand, Lasso, type LucideIcon, Scan, ZoomIn } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { startsByHand } from '../../workspace/settings';
import type { Tool } from '../../workspace/state';
import { IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';
import { Segmented } from '../controls/Segmented';
import { LayoutPicker } from './LayoutPicker';
import { mainPlot } from './MainPlot';

const ColorBy = lazyPart(async () => (await import('../explain/ColorBy')).ColorBy);

const TOOL_ICONS: Record<Tool, LucideIcon> = {
  brush: Brush,
  pan: Hand,
  zoom: ZoomIn,
  lasso: Lasso,
};

export function PlotToolbar(): ReactNode {
  const { change, arrange, getState } = useWorkspace();
  const t = useT();
  const shownView = useWork(({ projection }) => projection?.view);
  const layout = useWork(({ projection }) => projection?.layout);
  const isFlat = useWork(
    ({ settings }) => settings.layout === 'map' || settings.layout === 'lines',
  );
  const asked = useSetting('view');
  const view = (isFlat ? shownView : asked) ?? shownView ?? '2d';
  const drawing = useSetting('data') === 'drawn';
  const tool = useWork((state) => state.tool);
  const byHand = useWork(({ settings }) => startsByHand(settings));
  useEffect(() => {
    // Once there are points, a start by hand needs clicks to place centres.
    const placing = byHand && getState().settings.points.length > 0;
    arrange({ tool: drawing && !placing ? 'brush' : 'pan' });
  }, [drawing, byHand, arrange, getState]);
  const tools: Tool[] = drawing ? ['brush', 'pan', 'zoom', 'lasso'] : ['pan', 'zoom', 'lasso'];
  return (
    <div className="plot-toolbar">
      <Segmented
        label={t('setting.view')}
        value={view}
        options={[
          ['2d', '2D'],
          ['3d', '3D'],
        ]}
        onChange={(value) => change({ view: value, ...(isFlat && { layout: null }) })}
      />
      <LayoutPicker />
      {shownView && layout !== 'lines' && <ColorBy />}
      <span className="spacer" />
      {view === '2d' && layout !== 'lines' && (
        <Segmented
          label={t('tool.label')}
          value={tool}
          options={tools.map((each) => [each, t(`tool.${each}`), TOOL_ICONS[each]])}
          onChange={(value) => arrange({ tool: value })}
        />
      )}
      {layout !== 'lines' && (
        <IconButton
          icon={Scan}
          label={t('tool.reset')}
          onClick={() => mainPlot.current?.resetView()}
        />
      )}
    </div>
  );
}
