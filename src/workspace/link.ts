import { oneOf, type Parameter, parseParameter, whole } from '../core/parameter';
import { ALGORITHMS, PARAMS } from '../methods/settings';
import { type Message, message } from '../messages/message';
import { type Language, LANGUAGES } from '../messages/translator';
import { choosesMethod, USUAL_METHOD } from './following';
import { type Choice, CHOICES, LESSON_IDS, type LessonId } from './lesson-ids';
import { PARAMETERS, type SettingKey } from './parameters';
import { type Settings, withDefaults } from './settings';
import { type Staging, STAGING_FORMS } from './staging';

export interface Link {
  settings: Settings;
  /** Null plays from the start. */
  step: number | 'end' | null;
  lang: Language | null;
  embed: boolean;
  lesson: LessonId | null;
  /** The lesson's question, from 0, and the answer given to it. */
  question: number;
  answer: Choice | null;
  staging: Staging;
  /** One for each value that was refused. Its parameter takes the default. */
  problems: Message[];
}

export const SETTING_KEYS = Object.keys(PARAMETERS) as SettingKey[];

const STEP = { ...whole(0, Number.MAX_SAFE_INTEGER), accepts: message('accepts.step') };
const QUESTION = whole(1, 99);
const ALGO = oneOf([...ALGORITHMS, 'auto']);
const LONGEST_QUOTED_VALUE = 40;
// Servers refuse long addresses, but never see the fragment.
const LONGEST_QUERY = 4000;

/** Reads a link's query and, where that was too long for a server, its fragment. */
export function readLink(link: string): Link {
  const params = new URLSearchParams(link.replace(/^\?/, '').replace('#', '&'));
  const problems: Message[] = [];
  function read<Value>(name: string, parameter: Parameter<Value>): Value | undefined {
    const texts = params.getAll(name);
    if (texts.length === 0) return undefined;
    const value = parseParameter(parameter, texts);
    if (value === undefined) {
      const shown = texts.join(', ').slice(0, LONGEST_QUOTED_VALUE);
      problems.push(message('link.badValue', { name, value: shown, accepts: parameter.accepts }));
    }
    return value;
  }

  const algo = read('algo', ALGO);
  const given: Partial<Settings> = algo && algo !== 'auto' ? { algo } : {};
  for (const key of SETTING_KEYS) {
    const value = key === 'algo' ? undefined : read<unknown>(key, PARAMETERS[key]);
    if (value !== undefined) Object.assign(given, { [key]: value });
  }
  // A link that names k or a method's param, but no method, has always meant K-means.
  const leavesMethodOpen = given.data === 'file' && !given.k && !choosesMethod(Object.keys(given));
  const followsVerdict = algo === 'auto' || leavesMethodOpen;
  const settings = withDefaults({ ...given, ...(followsVerdict && USUAL_METHOD), followsVerdict });
  if (settings.start.length > 0 && !params.has('init')) settings.init = 'manual';
  // Of two values that conflict, the later one gives way.
  for (const [name, { conflict, default: fallback }] of Object.entries(PARAMS).toReversed()) {
    const why = conflict?.(settings);
    if (!why) continue;
    problems.push(message('link.conflict', { name, why }));
    Object.assign(settings, { [name]: fallback });
  }
  const staged = Object.entries<Parameter<unknown>>(STAGING_FORMS).map(([name, form]) => [
    name,
    read(name, form),
  ]);
  return {
    settings,
    step: params.get('step') === 'end' ? 'end' : (read('step', STEP) ?? null),
    lang: read('lang', oneOf(LANGUAGES)) ?? null,
    embed: read('embed', oneOf(['0', '1'])) === '1',
    lesson: read('lesson', oneOf(LESSON_IDS)) ?? null,
    question: (read('question', QUESTION) ?? 1) - 1,
    answer: read('answer', oneOf(CHOICES)) ?? null,
    staging: Object.fromEntries(staged),
    problems,
  };
}

/** A list of numbers is written with commas. */
export type Extra = Record<string, string | number | number[]>;

/** Writes the given settings, leaving out nulls and empty lists, then `extra`. */
export function writeLink(settings: Partial<Settings>, extra: Extra = {}): string {
  const params = new URLSearchParams();
  for (const key of SETTING_KEYS) {
    const value = settings[key] ?? null;
    if (value === null || (Array.isArray(value) && value.length === 0)) continue;
    const parameter: Parameter<unknown> = PARAMETERS[key];
    for (const text of parameter.write(value)) params.append(key, text);
  }
  if (settings.followsVerdict) params.set('algo', 'auto');
  for (const [name, value] of Object.entries(extra)) params.append(name, String(value));
  // Commas and semicolons are legal in a query, and lists of points read better with them.
  const query = params.toString().replaceAll('%2C', ',').replaceAll('%3B', ';');
  return query.length > LONGEST_QUERY ? `?#${query}` : `?${query}`;
}
