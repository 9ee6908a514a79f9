import { type Pixel, pixelsApart } from './figure';

export interface Drag {
  move(to: Pixel, from: Pixel): void;
  end?(): void;
  /** A second finger came down, or the browser took the pointer. */
  cancel?(): void;
}

/** What mouse, touch and keyboard ask of a plot. */
export interface Gestures {
  hover(at: Pixel | null): void;
  /** `repeated` is true for the second tap of a double click or double tap. */
  tap(at: Pixel, repeated: boolean, touch: boolean): void;
  /** `shifted` is true with Shift or another mouse button. Null leaves the drag to Plotly. */
  dragFrom(at: Pixel, shifted: boolean): Drag | null;
  /** A second finger has come down. */
  startPinch?(): void;
  /** Without a point, it zooms on the middle. */
  zoom(factor: number, about?: Pixel): void;
  pan(dx: number, dy: number): void;
  /** One press of an arrow key: each of x and y is -1, 0 or 1. */
  nudge(x: number, y: number): void;
  resetView(): void;
}

export const DOUBLE_TAP_MS = 300;
const KEY_ZOOM = 1.3;
const ARROWS = new Map<string, Pixel>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** How far a press may wander and still be a tap. */
const slop = (event: PointerEvent): number => (event.pointerType === 'touch' ? 9 : 4);
const midpoint = (a: Pixel, b: Pixel): Pixel => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function pixelOf(event: MouseEvent, root: HTMLElement): Pixel {
  const { left, top } = root.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

function pressKey(event: KeyboardEvent, plot: Gestures): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Plain arrows belong to the timeline.
  const arrow = event.shiftKey ? ARROWS.get(event.key) : undefined;
  if (arrow) plot.nudge(...arrow);
  else if (event.key === '+' || event.key === '=') plot.zoom(KEY_ZOOM);
  else if (event.key === '-' || event.key === '_') plot.zoom(1 / KEY_ZOOM);
  else if (event.key === '0') plot.resetView();
  else {
    if (event.key === 'Escape') plot.hover(null);
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

export function listenForGestures(root: HTMLElement, plot: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Pixel>();
  let press: { at: Pixel; drag: Drag | null; moved: boolean } | null = null;
  let pinching = false;
  let lastTap: { at: Pixel; time: number } | null = null;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => root.addEventListener(type, listener, { signal });
  const abandon = (): void => {
    if (press?.moved) press.drag?.cancel?.();
    press = null;
  };

  on('pointerdown', (event) => {
    if (event.button === 2 || event.target instanceof HTMLButtonElement) return;
    const at = pixelOf(event, root);
    root.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    abandon();
    pinching = pointers.size > 1;
    if (pinching) return plot.startPinch?.();
    press = { at, drag: plot.dragFrom(at, event.shiftKey || event.button === 1), moved: false };
    // Plotly cancels the mouse event that would have moved the focus here.
    root.focus({ preventScroll: true, focusVisible: false });
  });

  // Plotly listens for mouse and touch events, and must not also act on a gesture of ours.
  for (const type of ['mousedown', 'touchstart', 'touchmove']) {
    const keep = (event: Event): void => {
      if (pinching || press?.drag) event.stopPropagation();
      // Otherwise the browser takes the pinch for a scroll, whose end Plotly may not cancel.
      if (pinching && type !== 'mousedown' && event.cancelable) event.preventDefault();
    };
    root.addEventListener(type, keep, { signal, capture: true, passive: false });
  }

  on('pointermove', (event) => {
    const at = pixelOf(event, root);
    const from = pointers.get(event.pointerId);
    if (!from) return plot.hover(at);
    pointers.set(event.pointerId, at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      plot.pan((at[0] - from[0]) / 2, (at[1] - from[1]) / 2);
      const spread = (pixelsApart(at, other) + 1) / (pixelsApart(from, other) + 1);
      plot.zoom(spread, midpoint(at, other));
    } else if (press?.moved) {
      press.drag?.move(at, from);
    } else if (press && pixelsApart(at, press.at) > slop(event)) {
      plot.hover(null);
      press.moved = true;
      press.drag?.move(at, press.at);
    }
  });

  on('pointerup', (event) => {
    pointers.delete(event.pointerId);
    if (press?.moved) {
      press.drag?.end?.();
    } else if (press) {
      const { at } = press;
      const repeated =
        lastTap !== null &&
        event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
        pixelsApart(at, lastTap.at) < 2 * slop(event);
      lastTap = repeated ? null : { at, time: event.timeStamp };
      plot.tap(at, repeated, event.pointerType === 'touch');
    }
    press = null;
  });

  on('pointercancel', (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });
  // A finger leaves as it lifts, and its card has to stay.
  on('pointerleave', (event) => {
    if (event.pointerType !== 'touch') plot.hover(null);
  });
  on('blur', () => plot.hover(null));
  on('keydown', (event) => pressKey(event, plot));
}
