import { MAX_K } from '../methods/settings';
import { placeOf } from './column-names';
import type { Staging } from './staging';
import { when } from './state';
import { workOnScreen } from './works';
import type { Workspace } from './workspace';

const DIGITS = 4;

/** As short as they can be while the width between them keeps its digits. */
function rounded(ends: number[]): number[] {
  const ratio = Math.max(...ends.map(Math.abs)) / (ends[1] - ends[0]);
  const digits = Math.min(17, DIGITS + Math.max(0, Math.ceil(Math.log10(ratio))));
  return ends.map((end) => Number(end.toPrecision(digits)));
}

/** Whatever differs from the picture that the settings alone would give. */
export function stagingOf({ getState, camera }: Workspace): Staging {
  const state = getState();
  const { screen, explaining, tab, result, projection } = state;
  const { viewport, eye, farRows } = camera.getState();
  // A picture's clusters take their colours from its pixels, and the link may meet another picture.
  const colored = projection?.pixels ? [] : (result?.identities ?? []);
  const colors = colored.slice(0, MAX_K).map(({ slot }) => slot);
  const colorBy = workOnScreen(state)?.colorBy;
  const flat = projection?.view === '2d';
  return {
    ...(screen && { screen }),
    ...(explaining !== (screen === 'present') && { code: explaining ? '1' : '0' }),
    ...(tab && { tab }),
    ...(colors.some((slot, cluster) => slot !== cluster) && { colors }),
    ...(colorBy && { colorBy }),
    ...(flat && viewport && { zoom: [viewport.x, viewport.y].flatMap(rounded) }),
    ...(!flat && eye && { eye: eye.map((value) => Number(value.toFixed(DIGITS))) }),
    ...(farRows && { far: '1' }),
  };
}

export function arrangeAs({ arrange }: Workspace, { screen, code, tab }: Staging): void {
  arrange({
    screen: screen ?? null,
    explaining: code ? code === '1' : screen === 'present',
    tab: tab ?? null,
  });
}

/** Colours and the camera belong to a result, so they wait for the first one. */
export async function paintAs(workspace: Workspace, staging: Staging): Promise<void> {
  const { colors, colorBy, zoom, eye, far } = staging;
  const { data } = workspace.getState().settings;
  const { table, settings } = await when(workspace, ({ result }) => result !== null);
  // A link that was waiting for a file says nothing of a sample that was opened instead.
  if (settings.data !== data) return;
  if (colors) workspace.recolorClusters(colors);
  if (table && placeOf(table, colorBy) >= 0) workspace.colorBy(colorBy!);
  if (!zoom && !eye && !far) return;
  // A plot resets the camera whenever its points are laid out anew.
  await when(workspace, ({ projection }) => projection !== null && !projection.unfolds);
  await workspace.present();
  workspace.camera.setState({
    viewport: zoom ? { x: [zoom[0], zoom[1]], y: [zoom[2], zoom[3]] } : null,
    eye: eye ?? null,
    farRows: far === '1',
  });
}
