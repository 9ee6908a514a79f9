import { setConsoleFunction } from 'three';

/** Asked of a spare canvas, because three.js logs errors when it finds out for itself. */
export function hasWebgl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

// Fiber makes a three.js Clock for every canvas, and three.js warns that Clock is deprecated.
setConsoleFunction((level, message, ...details) => {
  if (!message.startsWith('THREE.Clock:')) console[level](message, ...details);
});
