import { useCallback, useState } from 'react';

interface Size {
  width: number;
  height: number;
  /** The pixels in a rem, which grows with the window. */
  rem: number;
}

const remNow = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** A ref, and the size of its element in pixels. It is 0 by 0 until it has been laid out. */
export function useSize(): [ref: (element: Element | null) => () => void, size: Size] {
  const [size, setSize] = useState(() => ({ width: 0, height: 0, rem: remNow() }));
  const ref = useCallback((element: Element | null) => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height, rem: remNow() }),
    );
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
