import * as v from 'valibot';
import {
  numeral,
  oneOf,
  type Parameter,
  single,
  split,
  text,
  wholeNumeral,
} from '../core/parameter';
import { message } from '../messages/message';
import { DETAILS_TABS, type DetailsTab, type Screen, SCREENS } from './state';

// What a link holds besides the settings and the step. None of it affects a result.

export interface Staging {
  screen?: Screen;
  /** Whether the pseudocode is open. */
  code?: '0' | '1';
  tab?: DetailsTab;
  /** Each cluster's colour, as its slot. */
  colors?: number[];
  colorBy?: string;
  /** The ends of the x axis, then those of the y axis. */
  zoom?: number[];
  /** The 3D camera: yaw, pitch, zoom and shift. */
  eye?: number[];
  /** Whether the frame takes in the far rows. */
  far?: '0' | '1';
}

const LAST_SLOT = 2 ** 25 - 1;

const numbers = (holds: (values: number[]) => boolean): v.GenericSchema<string, number[]> =>
  v.pipe(split(',', numeral), v.check(holds));

export const STAGING_FORMS: {
  [Key in keyof Required<Staging>]: Parameter<Required<Staging>[Key]>;
} = {
  screen: oneOf(SCREENS),
  code: oneOf(['0', '1']),
  tab: oneOf(DETAILS_TABS),
  colors: single(split(',', wholeNumeral(0, LAST_SLOT)), message('accepts.colors')),
  colorBy: text,
  zoom: single(
    numbers(
      ([left, right, bottom, top, more]) => left < right && bottom < top && more === undefined,
    ),
    message('accepts.zoom'),
  ),
  eye: single(
    numbers(
      ({ length, 1: pitch, 2: zoom }) => length === 5 && Math.abs(pitch) < Math.PI / 2 && zoom > 0,
    ),
    message('accepts.eye'),
  ),
  far: oneOf(['0', '1']),
};
