import { DataTexture, ShaderMaterial, Vector3 } from 'three';
import { Mark, NOISE, UNASSIGNED } from '../../methods/run';
import { rgbOf } from '../palette';
import { type Coloring, DIMMED } from '../plot/coloring';
import type { Look } from '../plot/look';
import { EYE_DISTANCE } from './orbit';

const PALETTE_WIDTH = 256;

/** Each row's colour, mark and dimming as one whole number, which is all that a step uploads. */
export function writeCodes(
  { labels, marks }: Coloring,
  selection: Uint8Array | null,
  codes: Float32Array,
): void {
  for (let row = 0; row < codes.length; row++) {
    const mark = marks === null ? Mark.plain : marks[row];
    const dimmed = selection !== null && selection[row] === 0 ? 1 : 0;
    codes[row] = 8 * (labels[row] - UNASSIGNED) + 2 * mark + dimmed;
  }
}

const vertexShader = /* glsl */ `
  attribute float code;
  uniform sampler2D palette;
  uniform vec3 paper;
  uniform float radius;
  uniform bool shaped;
  flat varying vec3 tint;
  flat varying float size;
  flat varying int mark;
  flat varying int noise;
  flat varying float relief;

  void main() {
    int bits = int(code);
    int color = bits >> 3;
    bool dimmed = (bits & 1) == 1;
    mark = (bits >> 1) & 3;
    noise = int(shaped && color == ${NOISE - UNASSIGNED});

    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    float haze = 0.3 * smoothstep(-0.4, 1.0, -seen.z - ${EYE_DISTANCE});
    tint = texelFetch(palette, ivec2(color % ${PALETTE_WIDTH}, color / ${PALETTE_WIDTH}), 0).rgb;
    tint = mix(tint, paper, dimmed ? ${1 - DIMMED} : haze);
    relief = dimmed ? ${DIMMED} : 1.0;
    size = radius * ${EYE_DISTANCE} / -seen.z;
    if (shaped && mark == ${Mark.active}) size *= 1.5;

    gl_Position = projectionMatrix * seen;
    // Dimmed rows go behind all others and active ones in front, to show from any side.
    float band = dimmed ? 2.0 : shaped && mark == ${Mark.active} ? -2.0 : 0.0;
    gl_Position.z = (gl_Position.z + band * gl_Position.w) / 3.0;
    gl_PointSize = 2.0 * size + 1.0;
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 paper;
  uniform vec3 ink;
  flat varying vec3 tint;
  flat varying float size;
  flat varying int mark;
  flat varying int noise;
  flat varying float relief;

  void main() {
    vec2 at = (gl_PointCoord - 0.5) * (2.0 * size + 1.0);
    float reach = length(at);
    float inside = size - reach;
    if (noise == 1) inside = min(inside, 0.2 * size - abs(abs(at.x) - abs(at.y)));
    if (inside < -0.3) discard;

    vec3 color = tint;
    if (noise == 0) {
      vec2 slope = at / max(size, reach);
      vec3 normal = vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
      float light = max(0.0, dot(normal, vec3(-0.36, -0.48, 0.8)));
      color = mix(color, color * (0.74 + 0.32 * light) + 0.2 * pow(light, 16.0), relief);
    }
    float rim = clamp(reach - 0.62 * size + 0.5, 0.0, 1.0);
    if (mark == ${Mark.border}) color = mix(paper, color, rim);
    if (mark == ${Mark.active}) color = mix(color, ink, rim * relief);
    gl_FragColor = vec4(color, min(1.0, inside + 0.5));
  }
`;

function paletteTexture(rgba: Uint8Array): DataTexture {
  const height = Math.ceil(rgba.length / 4 / PALETTE_WIDTH);
  const bytes = new Uint8Array(4 * PALETTE_WIDTH * height);
  bytes.set(rgba);
  const texture = new DataTexture(bytes, PALETTE_WIDTH, height);
  texture.needsUpdate = true;
  return texture;
}

/** Round, shaded points, coloured from a palette. */
export class PointMaterial extends ShaderMaterial {
  private palette: DataTexture | null = null;

  constructor() {
    super({
      vertexShader,
      fragmentShader,
      transparent: true,
      uniforms: {
        palette: { value: null },
        paper: { value: null },
        ink: { value: null },
        radius: { value: 1 },
        shaped: { value: true },
      },
    });
  }

  setColors({ rgba }: Coloring, look: Look): void {
    this.palette?.dispose();
    this.palette = paletteTexture(rgba);
    this.uniforms.palette.value = this.palette;
    this.uniforms.paper.value = new Vector3(...rgbOf(look.surface)).divideScalar(255);
    this.uniforms.ink.value = new Vector3(...rgbOf(look.text)).divideScalar(255);
  }

  /** `radius` is in device pixels. Unless `shaped`, a row's outline and depth ignore its label and mark. */
  setOutline(radius: number, shaped: boolean): void {
    this.uniforms.radius.value = radius;
    this.uniforms.shaped.value = shaped;
  }

  override dispose(): void {
    this.palette?.dispose();
    super.dispose();
  }
}
