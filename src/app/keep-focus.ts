// A control that goes when it is used would drop the keyboard's place at the top of the page.

const NAMED = 'main, button, [aria-label], [aria-labelledby]';
const OVERLAYS = 'dialog, [role=dialog], [role=menu]';

/**
 * Passes the focus to the nearest named part that outlives the focused element or, from a dialog,
 * to the control that opened it. A part rather than another control, so that no key changes meaning.
 */
export function keepFocus(): void {
  let focused: Element | null = null;
  let heirs: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    focused = path[0];
    if (!focused?.closest(OVERLAYS)) heirs = path.filter((each) => each.matches(NAMED));
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement !== document.body) return;
    const heir = heirs.find((each) => each.getClientRects().length > 0);
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
