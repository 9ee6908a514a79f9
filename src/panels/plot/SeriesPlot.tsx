import { type ReactNode, useImperativeHandle, useRef } from 'react';
import { useStore } from 'zustand';
import { randomId } from '../../core/random-id';
import { Chart } from '../../views/charts/Chart';
import { seriesDrawing } from '../../views/charts/series-drawing';
import { withStillCharts } from '../../views/charts/still';
import type { PlotProps } from '../../views/plot-props';
import { boxPath, inked, type Size } from '../../views/plot/figure';
import { figureToSvg } from '../../views/plot/figure-svg';
import '../../views/plot/plot.css';
import { svgToCanvas } from '../../views/plot/svg-to-canvas';
import { useLook } from '../../views/use-look';
import { useWork, useWorkspace } from '../../workspace/context';
import { useJob } from '../controls/use-job';

/** A job is asked again when its key changes, so each array of labels gets a key of its own. */
const keys = new WeakMap<Int32Array, string>();

function keyOf(labels: Int32Array): string {
  if (!keys.has(labels)) keys.set(labels, randomId());
  return keys.get(labels)!;
}

/** A scene's groups as lines in time, in place of its points. */
export function SeriesPlot({ scene, label, ref }: PlotProps): ReactNode {
  const { ask } = useWorkspace();
  const look = useLook();
  const root = useRef<HTMLDivElement>(null);
  const projection = useWork((state) => state.projection);
  // The scene takes a moment to catch up with a new table.
  const paint = useStore(scene, ({ cloud, paint }) =>
    cloud?.key === projection?.key && paint?.type === 'groups' ? paint : null,
  );
  const { value, stale } = useJob(paint && keyOf(paint.labels), async (signal) => {
    const { labels, slots } = paint!;
    const tags = new Map(scene.getState().centers.map(({ slot, tag }) => [slot, tag]));
    const series = await ask(
      'embed',
      'series',
      { projectionId: projection!.id, labels },
      { signal },
    );
    return series && { series, slots, tags };
  });

  useImperativeHandle(ref, () => {
    const size = (): Size => ({
      width: root.current!.clientWidth,
      height: root.current!.clientHeight,
    });
    const toSvg = async (): Promise<string> => {
      const chart = (await withStillCharts(root.current!)).querySelector('svg')!;
      const surface = inked(boxPath({ left: 0, top: 0, ...size() }), { fill: look.surface });
      return figureToSvg(
        [surface],
        size(),
        look.font,
        new XMLSerializer().serializeToString(chart),
      );
    };
    return {
      resetView() {},
      toSvg,
      toCanvas: async (scale) => svgToCanvas(await toSvg(), size(), scale),
    };
  }, [look]);

  return (
    <div ref={root} className="plot series-plot" data-plot="2d" data-ready={!!value && !stale}>
      {value && (
        <Chart
          label={look.t('layout.linesLabel', { label })}
          draw={(themed, size) => seriesDrawing(value.series, value, themed, size)}
        />
      )}
      {!!value?.series.hidden && (
        <p className="layout-note hint">
          {look.t('layout.linesHidden', { count: value.series.hidden })}
        </p>
      )}
    </div>
  );
}
