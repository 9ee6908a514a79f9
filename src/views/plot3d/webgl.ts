import { setConsoleFunction } from 'three';

/** Asked of a spare canvas, because three.js logs errors when it finds out for itself. */
export function hasWebgl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

// Warnings about Fiber's own calls: it makes a deprecated Clock for every canvas, and on unmounting
// it loses a context that may be lost already.
const FROM_FIBER = /^THREE\.(Clock:|WebGLRenderer: WEBGL_lose_context)/;

setConsoleFunction((level, message, ...details) => {
  if (!FROM_FIBER.test(message)) console[level](message, ...details);
});
