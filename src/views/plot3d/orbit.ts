import { PerspectiveCamera, Vector3 } from 'three';
import { clamp, type Pixel, type Size } from '../plot/figure';
import { type Space, type Triple, triple } from './space';

// An eye is [yaw, pitch, zoom, x, y]: angles in radians, then how far the picture is shifted, in
// plot heights. Zoom narrows the lens, so the camera never enters the cloud.

export interface View {
  camera: PerspectiveCamera;
  size: Size;
  zoom: number;
  /** Pixels per world unit at a depth of 1. */
  focal: number;
}

export const EYE_DISTANCE = 4.6;
const STEEPEST = Math.PI / 2 - 0.02;
const ZOOMS = { least: 0.3, most: 200 };
/** Pixels left around the box for ticks and titles. */
const MARGIN = { left: 58, right: 36, top: 14, bottom: 44 };

export function homeEye({ axes }: Space): number[] {
  return axes.length === 3 ? [0.6, 0.38, 1, 0, 0] : [0.25, 0.95, 1, 0, 0];
}

export function turned([yaw, pitch, ...rest]: number[], across: number, down: number): number[] {
  return [yaw - across, clamp(pitch + down, -STEEPEST, STEEPEST), ...rest];
}

export function shifted([yaw, pitch, zoom, x, y]: number[], [dx, dy]: Pixel, size: Size): number[] {
  return [yaw, pitch, zoom, x + dx / size.height, y + dy / size.height];
}

/** What is under `about` stays put. */
export function zoomed(eye: number[], factor: number, about: Pixel, size: Size): number[] {
  const [yaw, pitch, zoom, x, y] = eye;
  const by = clamp(zoom * factor, ZOOMS.least, ZOOMS.most) / zoom;
  const fixedX = (about[0] - size.width / 2) / size.height;
  const fixedY = (about[1] - size.height / 2) / size.height;
  return [yaw, pitch, zoom * by, fixedX + (x - fixedX) * by, fixedY + (y - fixedY) * by];
}

function cameraAt([yaw, pitch]: number[]): PerspectiveCamera {
  const camera = new PerspectiveCamera();
  const level = EYE_DISTANCE * Math.cos(pitch);
  camera.up.set(0, 0, 1);
  camera.position.set(
    level * Math.sin(yaw),
    -level * Math.cos(yaw),
    EYE_DISTANCE * Math.sin(pitch),
  );
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  return camera;
}

/** The lens that fits the box from home, and where it puts the origin, from the plot's middle. */
function fit(space: Space, size: Size): { focal: number; origin: Pixel } {
  const { matrixWorldInverse } = cameraAt(homeEye(space));
  const corners = Array.from({ length: 8 }, (_, corner) => {
    const at = triple((axis) => space.half[axis] * ((corner >> axis) & 1 ? 1 : -1));
    return new Vector3(...at).applyMatrix4(matrixWorldInverse);
  });
  const xs = corners.map(({ x, z }) => -x / z);
  const ys = corners.map(({ y, z }) => y / z);
  const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const focal = Math.min(
    Math.max(10, size.width - MARGIN.left - MARGIN.right) / (right - left),
    Math.max(10, size.height - MARGIN.top - MARGIN.bottom) / (bottom - top),
  );
  return {
    focal,
    origin: [
      (MARGIN.left - MARGIN.right - focal * (left + right)) / 2,
      (MARGIN.top - MARGIN.bottom - focal * (top + bottom)) / 2,
    ],
  };
}

export function viewOf(space: Space, chosen: number[] | null, size: Size): View {
  const eye = chosen ?? homeEye(space);
  const [, , zoom, shiftX, shiftY] = eye;
  const home = fit(space, size);
  const focal = home.focal * zoom;
  const x = size.width / 2 + home.origin[0] * zoom + shiftX * size.height;
  const y = size.height / 2 + home.origin[1] * zoom + shiftY * size.height;
  const camera = cameraAt(eye);
  const [near, far] = [EYE_DISTANCE - 1.5, EYE_DISTANCE + 1.5];
  const pixel = near / focal;
  const [left, right] = [-x * pixel, (size.width - x) * pixel];
  const [top, bottom] = [y * pixel, (y - size.height) * pixel];
  camera.projectionMatrix.makePerspective(left, right, top, bottom, near, far);
  return { camera, size, zoom, focal };
}

function seenBy({ camera }: View, at: Triple): Vector3 {
  const seen = new Vector3(...at).applyMatrix4(camera.matrixWorldInverse);
  // A probe far outside the box could lie behind the eye, and would be mirrored.
  return seen.setZ(Math.min(seen.z, -0.05));
}

export function depthOf(view: View, at: Triple): number {
  return -seenBy(view, at).z;
}

export function project(view: View, at: Triple): Pixel {
  const { x, y } = seenBy(view, at).applyMatrix4(view.camera.projectionMatrix);
  return [((1 + x) * view.size.width) / 2, ((1 - y) * view.size.height) / 2];
}
