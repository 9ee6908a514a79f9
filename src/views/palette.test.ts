import { describe, expect, test } from 'vitest';
import { rgbOf, scaleColor, slotColor, unassignedColor } from './palette';

// Full-severity simulations, from Machado, Oliveira and Fernandes (2009).
const VISION = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protan: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deutan: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritan: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_WHITE_SCALED_XYZ = [0.434, 0.376, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873];

const times = (m, v) => [0, 3, 6].map((at) => m[at] * v[0] + m[at + 1] * v[1] + m[at + 2] * v[2]);

function cielab(color, vision = VISION.typical) {
  const linear = rgbOf(color).map((channel) => (channel / 255) ** 2.2);
  const seen = times(vision, linear).map((light) => Math.max(0, light));
  const [x, y, z] = times(TO_WHITE_SCALED_XYZ, seen).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

describe.each(['light', 'dark'])('in the %s theme', (theme) => {
  test.each(Object.keys(VISION))('the first ten slots differ clearly to %s eyes', (eyes) => {
    const seen = Array.from({ length: 10 }, (_, i) => cielab(slotColor(i, theme), VISION[eyes]));
    seen.forEach((a, i) =>
      seen.slice(0, i).forEach((b, j) => {
        const apart = Math.hypot(...a.map((value, axis) => value - b[axis]));
        expect(apart, `slots ${j} and ${i}`).toBeGreaterThan(10);
      }),
    );
  });

  test('256 slots have 256 colours', () => {
    const colors = Array.from({ length: 256 }, (_, slot) => slotColor(slot, theme));
    expect(new Set(colors).size).toBe(256);
    for (const color of colors) expect(color).toMatch(/^#[0-9a-f]{6}$/);
  });

  test('the scale moves steadily away from the background, and is grey for a missing value', () => {
    const away = theme === 'light' ? -1 : 1;
    const steps = Array.from({ length: 11 }, (_, i) => away * cielab(scaleColor(i / 10, theme))[0]);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(scaleColor(NaN, theme)).toBe(unassignedColor(theme));
  });
});
