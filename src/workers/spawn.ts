/** From inside a worker, starts another on the same script. */
export function spawnSibling(name: string): Worker {
  return new Worker(self.location.href, { type: 'module', name });
}
