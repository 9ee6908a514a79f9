// A tab holds a Web Lock on each piece of saved work that it writes, until the tab ends.

/** On a reload, the page before may take a moment to let go. */
const PATIENCE_MS = 400;

const held = new Set<string>();

/** False if another tab has it, or there is no telling, as over plain HTTP. */
export function claim(id: string): Promise<boolean> {
  if (held.has(id) || !isSecureContext) return Promise.resolve(held.has(id));
  return new Promise((resolve) => {
    navigator.locks
      .request(`clusterlens ${id}`, { signal: AbortSignal.timeout(PATIENCE_MS) }, () => {
        held.add(id);
        resolve(true);
        return new Promise(() => {});
      })
      .catch(() => resolve(false));
  });
}

export async function isInUse(id: string): Promise<boolean> {
  if (!isSecureContext) return true;
  const { held: locks = [] } = await navigator.locks.query();
  return locks.some(({ name }) => name === `clusterlens ${id}`);
}
