/**
 * Call it on a click that turns a page. If that was half of a double click, the other half would
 * press whatever has moved under the pointer, inside the lesson or out.
 */
export function ignoreSecondClick(): void {
  const listening = new AbortController();
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2) return listening.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const) {
    addEventListener(type, ignore, { capture: true, signal: listening.signal });
  }
}
