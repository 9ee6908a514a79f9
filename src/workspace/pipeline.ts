import type { Problem } from '../core/problem';
import { message } from '../messages/message';
import { optionsMayHelp } from '../table/problems';
import { explain } from './alerts';
import { type Inputs, inputsOf, isWaitingForFile } from './inputs';
import { Pass, type PassContext } from './pass';
import { inputsAfterFailure, inputsBefore, inputsWithout } from './recovery';
import { NO_ANALYSIS, NO_PICKED_ROWS } from './state';
import { pastUpTo } from './undo';

const CRASHES_FORGOTTEN_AFTER_MS = 10_000;

export interface Pipeline {
  /** Brings the analysis in line with the inputs, reusing whatever still holds. */
  analyse: () => void;
  stop: () => void;
  /** Gives up on what the plot is waiting for, and goes back to how things were. */
  cancelWork: () => void;
  /** Keeps the page busy during work that, if it succeeds, ends by changing the inputs. */
  whileBusy: (work: Promise<unknown>) => Promise<void>;
  handleCrash: (cause: Problem) => void;
}

export function createPipeline(context: PassContext): Pipeline {
  const { store, jobs, raise, raiseError } = context;
  let current: Pass | null = null;
  let crashedAt = -Infinity;

  function replacePass(next: Pass | null): void {
    if (current) current.ended = true;
    current = next;
  }

  function stop(): void {
    replacePass(null);
    jobs.cancelOtherThan(null);
    store.setState({ busy: false, activity: null, preview: null });
  }

  function analyse(): void {
    const inputs = { ...inputsOf(store.getState()), language: context.language() };
    if (isWaitingForFile(inputs)) {
      store.setState({ ...NO_ANALYSIS, shown: inputs });
      return stop();
    }
    jobs.cancelOtherThan(inputs);
    const pass = new Pass(inputs, context);
    replacePass(pass);
    store.setState({ busy: true });
    pass.run().then(
      () => pass.ended || store.setState({ busy: false }),
      (error: unknown) => pass.ended || handleFailure(pass, error),
    );
  }

  /** A change that is taken back leaves no step to undo. */
  function goBackTo(inputs: Inputs | null, refused: boolean): void {
    if (!inputs) {
      store.setState({ result: null });
      return stop();
    }
    store.setState(({ past }) => ({ ...inputs, past: pastUpTo(past, inputs), refused }));
    analyse();
  }

  function handleFailure({ phase, inputs }: Pass, error: unknown): void {
    const state = store.getState();
    const { file, settings } = inputs;
    const cause = explain(error);
    // No other settings would help, and only a reload can.
    if (cause.key === 'workspace.scriptMissing') {
      raise(cause);
      return goBackTo(inputsBefore(state, phase, inputs), true);
    }
    const isNewFile = settings.data === 'file' && file && file.id !== state.shown?.file?.id;
    if (isNewFile && (phase === 'reading' || phase === 'preparing')) {
      const mendable = phase === 'preparing' || optionsMayHelp(cause);
      raise(message('error.inFile', { name: file.name, cause }), mendable ? file : undefined);
    } else {
      raiseError(error);
    }
    goBackTo(inputsAfterFailure(state, phase, inputs), true);
  }

  return {
    analyse,
    stop,
    cancelWork() {
      if (!current) return;
      const { phase, inputs } = current;
      const state = store.getState();
      const before =
        inputsWithout(phase, inputs) ??
        inputsBefore(state, phase, inputs) ??
        (state.table ? null : state.shown);
      goBackTo(before, false);
    },
    async whileBusy(work) {
      replacePass(null);
      store.setState({ busy: true });
      await work.catch(raiseError);
      if (!current) analyse();
    },
    /** Tries again, but not after two crashes in a row, which would never end. */
    handleCrash(cause) {
      replacePass(null);
      jobs.cancelOtherThan(null);
      store.setState(({ shown }) => ({ ...NO_ANALYSIS, ...NO_PICKED_ROWS, shown }));
      raiseError(cause);
      const repeated = performance.now() - crashedAt < CRASHES_FORGOTTEN_AFTER_MS;
      crashedAt = performance.now();
      if (repeated) stop();
      else analyse();
    },
  };
}
