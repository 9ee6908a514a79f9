import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { useT } from '../../workspace/appearance';
import type { PlotProps } from '../plot-props';
import { useStage } from '../plot/use-stage';
import { Stage3D } from './stage-3d';
import { hasWebgl } from './webgl';

// The buffer is kept because a large cloud is drawn over several frames.
const RENDERER = { antialias: false, preserveDrawingBuffer: true };
const LAYER = { position: 'absolute', pointerEvents: 'none' } as const;
const MEASURE = { scroll: false, offsetSize: true };

function CloudPoints({ stage, onLost }: { stage: Stage3D; onLost: () => void }): ReactElement {
  const renderer = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const size = useThree((state) => state.size);
  const ratio = useThree((state) => state.viewport.dpr);

  useLayoutEffect(() => stage.connect(renderer, invalidate), [stage, renderer, invalidate]);
  useLayoutEffect(() => stage.repaint(), [stage, size, ratio]);
  useLayoutEffect(() => {
    const canvas = renderer.domElement;
    canvas.addEventListener('webglcontextlost', onLost);
    return () => canvas.removeEventListener('webglcontextlost', onLost);
  }, [renderer, onLost]);
  // With a priority, Fiber leaves the rendering to us.
  useFrame(() => stage.renderFrame(), 1);
  return <primitive object={stage.points.object} />;
}

export function Plot3D(props: PlotProps): ReactElement {
  const t = useT();
  const root = useRef<HTMLDivElement>(null);
  const stage = useStage(Stage3D, root, props);
  const [context, setContext] = useState(() => ({ attempt: 0, available: hasWebgl() }));
  // A lost context may never be restored, so it is replaced with a new canvas.
  const replaceContext = useCallback(() => {
    const available = hasWebgl();
    setContext(({ attempt }) => ({ attempt: attempt + 1, available }));
  }, []);

  return (
    <div
      ref={root}
      className="plot"
      data-plot="3d"
      role="group"
      aria-label={props.label}
      aria-description={t('views.keys3d')}
      tabIndex={0}
    >
      {!context.available && (
        <p className="plot-alert" role="alert">
          {t('views.noWebgl')}
        </p>
      )}
      {context.available && stage && (
        <Canvas
          key={context.attempt}
          className="plot-layer"
          style={LAYER}
          frameloop="demand"
          gl={RENDERER}
          resize={MEASURE}
          aria-hidden
        >
          <CloudPoints stage={stage} onLost={replaceContext} />
        </Canvas>
      )}
    </div>
  );
}
