import { Cancelled } from '../core/problem';
import { message } from '../messages/message';
import { ask, onWorkerCrash } from '../workers/client';
import { dismissAll, explain, raise, raiseError } from './alerts';
import { type Analysis, EMPTY_ANALYSIS, type Stage, useAnalysis } from './analysis';
import { type Inputs, isWaitingForFile, useInputs } from './inputs';
import { identitiesBefore, isOnScreen } from './names';
import { land } from './playback';
import { painted, present, startPresenter } from './presenter';
import { inputsAfterFailure, inputsBefore, rememberClustered } from './recovery';
import { fitSettings, kFor } from './requests';
import { startsByHand, takesK } from './settings';
import {
  cancelFit,
  cancelOtherThan,
  obtainData,
  obtainProjection,
  obtainResult,
  obtainSweep,
  obtainTable,
  sweepKey,
} from './stages';
import { useUi } from './ui';
import { keepWork } from './storage/tab';

/** Ids that the data worker must keep although they are not part of the analysis on screen. */
export const retainedIds = new Set<string>();

/** A quick fit arrives together with its points. Past this, the points go ahead in grey. */
const POINTS_AHEAD_MS = 150;

type Points = { [Name in 'inputs' | 'table' | 'data' | 'projection']: NonNullable<Analysis[Name]> };

/** One attempt to bring the analysis in line with the inputs. A newer pass ends it. */
class Pass {
  stage: Stage = 'reading';
  readonly inputs: Inputs;

  constructor(inputs: Inputs) {
    this.inputs = inputs;
  }

  async run(): Promise<void> {
    const { inputs } = this;
    // If this fails, so will the fit, which reports it.
    ask('fit', 'loadMethod', fitSettings(inputs.settings, 1)).catch(() => {});
    const table = await this.during('reading', obtainTable(inputs));
    const data = await this.during('preparing', obtainData(inputs, table.id));
    const projection = await this.during('preparing', obtainProjection(inputs, data));
    const points = { inputs, table, data, projection };

    const key = data.rows > 0 ? sweepKey(inputs) : null;
    const shown = useAnalysis.getState();
    // Until a new recommendation arrives, the k on screen is the best guess.
    const guess = isOnScreen(inputs) && shown.result && takesK(shown.inputs!.settings);
    const k =
      kFor(inputs.settings, shown.sweep?.key === key ? shown.sweep : null) ??
      (guess ? shown.result!.settings.k : null);
    await this.cluster(points, k);
    if (key !== null) {
      void keepWork();
      // The sweep takes every core, so a new plot is drawn first.
      if (shown.projection !== projection) await this.during('choosing', painted());
      const sweep = await this.during('choosing', obtainSweep(inputs, data.id, key));
      useAnalysis.setState({ sweep });
      await this.cluster(points, kFor(inputs.settings, sweep));
    }
    await this.during(this.stage, present());
    useAnalysis.setState({ activity: null });
    // Once the page is no longer busy, a reload must find this work.
    await keepWork();
  }

  private async cluster(points: Points, k: number | null): Promise<void> {
    const { settings, landing } = this.inputs;
    const lacksK = k === null && takesK(settings);
    const lacksStart = startsByHand(settings) && settings.start.length === 0;
    if (points.data.rows === 0 || lacksK || lacksStart) {
      cancelFit();
      this.show(points, null);
    } else {
      const arriving = obtainResult(this.inputs, points.data, fitSettings(settings, k ?? 1));
      const ahead = setTimeout(() => current === this && this.show(points), POINTS_AHEAD_MS);
      const result = await this.during('clustering', arriving).finally(() => clearTimeout(ahead));
      const isNew = result.id !== useAnalysis.getState().result?.id;
      this.show(points, result);
      if (isNew) land(landing, result.steps);
    }
    rememberClustered(this.inputs);
    const { result } = useAnalysis.getState();
    const ids = [points.table.id, points.data.id, points.projection.id, ...retainedIds];
    ask('data', 'keepOnly', result ? [...ids, result.id] : ids).catch(raiseError);
  }

  /** Without a result, whatever is on screen stays for as long as it fits the points. */
  private show(points: Points, result?: Analysis['result']): void {
    const shown = useAnalysis.getState();
    const pending = result === undefined;
    useAnalysis.setState({
      ...points,
      result: pending ? (shown.data === points.data ? shown.result : null) : result,
      preview: pending && shown.projection === points.projection ? shown.preview : null,
      identities: result?.identities ?? identitiesBefore(this.inputs),
      sweep: shown.sweep?.key === sweepKey(this.inputs) ? shown.sweep : null,
    });
  }

  private async during<T>(stage: Stage, work: Promise<T>): Promise<T> {
    this.stage = stage;
    if (useAnalysis.getState().activity?.stage !== stage) {
      useAnalysis.setState({ activity: { stage, share: null } });
    }
    const value = await work;
    if (current !== this) throw new Cancelled();
    return value;
  }
}

let current: Pass | null = null;
let recovering = false;

/** Changes the inputs without clearing the alert that explains why. */
function recoverWith(inputs: Inputs): void {
  recovering = true;
  useInputs.setState(inputs, true);
  recovering = false;
}

function stop(): void {
  current = null;
  cancelOtherThan(null);
  useAnalysis.setState({ busy: false, activity: null, preview: null });
}

const CRASHES_FORGOTTEN_AFTER_MS = 10_000;
let crashedAt = -Infinity;

/** Tries again after a crash, but not after two in a row, which would never end. */
function retryAfterCrash(): void {
  raise(message('worker.crashed'));
  const repeated = performance.now() - crashedAt < CRASHES_FORGOTTEN_AFTER_MS;
  crashedAt = performance.now();
  if (repeated) stop();
  else analyse(useInputs.getState());
}

function handleFailure({ stage, inputs }: Pass, error: unknown): void {
  const { file, settings } = inputs;
  const isNewFile =
    settings.data === 'file' && file && file !== useAnalysis.getState().inputs?.file;
  if (isNewFile && (stage === 'reading' || stage === 'preparing')) {
    raise(message('error.inFile', { name: file.name, cause: explain(error) }), {
      label: message('action.importOptions'),
      run: () => useUi.setState({ importing: file }),
    });
  } else {
    raiseError(error);
  }
  const next = inputsAfterFailure(stage, inputs);
  if (next) return recoverWith(next);
  useAnalysis.setState({ result: null });
  stop();
}

function analyse(inputs: Inputs): void {
  if (isWaitingForFile(inputs)) {
    useAnalysis.setState({ ...EMPTY_ANALYSIS, inputs });
    return stop();
  }
  cancelOtherThan(inputs);
  const pass = new Pass(inputs);
  current = pass;
  useAnalysis.setState({ busy: true });
  pass.run().then(
    () => current === pass && useAnalysis.setState({ busy: false }),
    (error: unknown) => current === pass && handleFailure(pass, error),
  );
}

/** Gives up on what the plot is waiting for, and goes back to how things were. */
export function cancelWork(): void {
  if (!current) return;
  const { stage, inputs } = current;
  const shown = useAnalysis.getState();
  const before = inputsBefore(stage, inputs) ?? (shown.table ? null : shown.inputs);
  if (stage === 'choosing')
    recoverWith({ ...inputs, settings: { ...inputs.settings, sweep: false } });
  else if (before) recoverWith(before);
  else {
    useAnalysis.setState({ result: null });
    stop();
  }
}

/** Keeps the page busy during work that, if it succeeds, ends by changing the inputs. */
export async function whileBusy<T>(work: Promise<T>): Promise<T> {
  current = null;
  useAnalysis.setState({ busy: true });
  try {
    return await work;
  } finally {
    if (!current) analyse(useInputs.getState());
  }
}

export function startPipeline(): void {
  startPresenter();
  onWorkerCrash(() => {
    current = null;
    cancelOtherThan(null);
    retainedIds.clear();
    const { inputs, identities } = useAnalysis.getState();
    useAnalysis.setState({ ...EMPTY_ANALYSIS, inputs, identities });
    retryAfterCrash();
  });
  useInputs.subscribe((inputs) => {
    if (!recovering) dismissAll();
    analyse(inputs);
  });
  analyse(useInputs.getState());
}
