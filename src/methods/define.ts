import type { Matrix } from '../core/matrix';
import type { JobContext, Task } from '../core/pool';
import type { MessageKey } from '../messages/message';
import type { Params, ValuesOf } from './params';
import type { Method } from './run';
import type { FitSettings } from './settings';
import type { ShownStep, Working } from './shared/shown-step';

/** The headings of the method menu. */
export const GROUPS = ['centers', 'trees', 'density'] as const;

/** Whether the method must be given k, may be given it, or finds it. */
export type RoleOfK = 'needed' | 'optional' | 'found';

export interface Traits<Settings> {
  k: RoleOfK | ((settings: Settings) => RoleOfK);
  /** Its clusters have centres, which are drawn. */
  centers: boolean;
  /** Dragging a centre restarts it from there. */
  movableCenters?: boolean;
  /** Centres found on a sample are a fair first picture of a large fit. */
  previews?: boolean;
  /** The elbow and gap curves are made of its fits. */
  swept?: boolean;
  /** The forms that it draws besides plain points, each with the class of its swatch. */
  marks?: [swatch: string, text: MessageKey][];
}

/** The kinds are those of the steps that light the line. */
export type CodeLine = [depth: number, text: MessageKey, ...kinds: string[]];

/** What a step's table of distances measures to. Without a radius, it marks the nearest. */
export interface DistanceColumns {
  against: 'centers' | 'rows' | 'canopies' | 'windows';
  radius?: number;
}

export interface Teaching {
  /** For each kind of step, its line of pseudocode done with real numbers. */
  workings: Record<string, (shown: ShownStep) => Working | Promise<Working>>;
  /** Absent where plain distances do not explain a step. */
  distances?: (shown: ShownStep) => DistanceColumns;
}

/** Python that reads the scaled rows `X` and the app's `centers`, and sets the labels `found`. */
export interface Refit {
  imports: string[];
  code: string;
}

/** Takes the settings with every estimate filled in. Null where scikit-learn has no match. */
export type WriteRefit = (settings: FitSettings, k: number) => Refit | null;

/** Works out what a method's own chart shows. It runs in the data worker. */
export type Chart<Input, Output> = (
  matrix: Matrix,
  input: Input,
  context: JobContext,
) => Promise<Output>;

/** All that the app knows of a method. The page loads it at once, so its code is imported lazily. */
export interface MethodDefinition<Id extends string, Own extends Params, Settings = ValuesOf<Own>> {
  /** Its `algo` in links, and the name of its folder. */
  id: Id;
  group: (typeof GROUPS)[number];
  /** The settings besides k that affect its result, in the order of their controls. */
  params: Own;
  /** For the params that count only beside certain others. */
  when?: { [Name in keyof NoInfer<Own>]?: (settings: Settings) => boolean };
  traits: Traits<Settings>;
  pseudocode: (settings: Settings) => CodeLine[];
  fit: () => Promise<Method>;
  teaching: () => Promise<{ teaching: Teaching }>;
  python?: () => Promise<{ refit: WriteRefit }>;
  chart?: () => Promise<Chart<never, unknown>>;
  /** What it runs on the pool. Each is named `<id>.<task>`. */
  tasks?: () => Promise<Task<never, unknown>[]>;
}

export function defineMethod<const Id extends string, Own extends Params>(
  definition: MethodDefinition<Id, Own>,
): MethodDefinition<Id, Own> {
  return definition;
}
