import { DISPERSIONS, REFERENCES } from '../choose/sweep-result';
import {
  anySeed,
  between,
  oneOf,
  type Parameter,
  pointList,
  single,
  split,
  text,
  texts,
  toggle,
  whole,
  wholeNumeral,
} from '../core/parameter';
import { LAYOUTS, MOST_COMPONENTS, REDUCTIONS } from '../embeddings/settings';
import { FIT_FORMS, MAX_K } from '../methods/settings';
import { FILLS, MISSING_RULES, SCALINGS } from '../prepare/prepared';
import { orderParameter } from '../prepare/order-parameter';
import { message } from '../messages/message';
import { MAX_COLUMNS, MAX_ROWS } from '../table/limits';
import { READING_FORMS } from './reading';
import { type Settings, SOURCES, VIEWS } from './settings';

// Each setting's limits and its form in a link. Controls check typed values against the same table.

export const MAX_DRAWN_POINTS = 5000;

/** Whether the method follows the verdict is told by `algo` itself. */
export type SettingKey = Exclude<keyof Settings, 'followsVerdict'>;

export const PARAMETERS: { [Key in SettingKey]: Parameter<NonNullable<Settings[Key]>> } = {
  data: oneOf(SOURCES),
  n: whole(1, MAX_ROWS),
  d: whole(1, MAX_COLUMNS),
  centers: whole(1, MAX_K),
  std: between(0, 1000),
  dataSeed: anySeed,
  points: pointList(MAX_DRAWN_POINTS, message('accepts.points', { most: MAX_DRAWN_POINTS }), 2),

  ...READING_FORMS,

  group: text,
  column: texts,
  label: text,
  scale: oneOf(SCALINGS),
  missing: oneOf(MISSING_RULES),
  fill: oneOf(FILLS),
  log: texts,
  rare: texts,
  order: orderParameter,
  defaults: oneOf(['0.1']),
  omit: single(split(',', wholeNumeral(1, MAX_ROWS)), message('accepts.rows')),

  reduce: oneOf(REDUCTIONS),
  components: whole(1, MOST_COMPONENTS),

  ...FIT_FORMS,

  sweep: toggle,
  kMax: whole(2, MAX_K),
  refs: whole(0, 1000),
  reference: oneOf(REFERENCES),
  dispersion: oneOf(DISPERSIONS),

  view: oneOf(VIEWS),
  layout: oneOf(LAYOUTS),
  axis: texts,
};
