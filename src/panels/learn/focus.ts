/** A ref for what has just appeared and should be read next. */
export function takeFocus(element: HTMLElement | null): void {
  // A menu that is closing hands focus back to its button on the next frame, so wait that out.
  requestAnimationFrame(() => requestAnimationFrame(() => element?.focus()));
}
