import { type RefObject, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react';
import type { PlotProps } from '../plot-props';
import './plot.css';
import type { Stage } from './stage';

type StageClass<Kind> = new (root: HTMLElement, props: () => PlotProps) => Kind;

/** Keeps a stage open on the root element. It reads the latest props without being rebuilt. */
export function useStage<Kind extends Stage>(
  Kind: StageClass<Kind>,
  root: RefObject<HTMLElement | null>,
  props: PlotProps,
): Kind | null {
  const { scene, camera, ref } = props;
  const latest = useRef(props);
  const [stage, setStage] = useState<Kind | null>(null);

  useLayoutEffect(() => {
    latest.current = props;
  });
  useLayoutEffect(() => {
    const opened = new Kind(root.current!, () => ({ ...latest.current, scene, camera }));
    opened.open();
    setStage(opened);
    return () => opened.close();
  }, [Kind, root, scene, camera]);
  useImperativeHandle(ref, () => stage!, [stage]);
  return stage;
}
