import type { Verdict } from '../choose/sweep-result';
import { Cancelled } from '../core/problem';
import { message } from '../messages/message';
import type { Language } from '../messages/translator';
import { roleOfK } from '../methods/settings';
import type { Ask } from '../workers/client';
import type { AlertActions } from './alerts';
import { chosenNames, placeOf, withColumnsRespelled } from './column-names';
import { settingsFor } from './following';
import { changedKeys, forPicture, type Inputs, RECUTTING } from './inputs';
import { dataKey, type Jobs, type Part, sweepKey, tableKey } from './jobs';
import { landed } from './playback';
import type { Presenter } from './presenter';
import { fitSettings, kFor } from './requests';
import { COLUMN_DEFAULTS, isSample, pick, type Settings, startsByHand, takesK } from './settings';
import {
  type Analysis,
  NO_PICKED_ROWS,
  NO_TABLE_VIEW,
  type Phase,
  type Result,
  type Store,
  when,
  type Work,
} from './state';
import type { Saving } from './storage/saving';
import { continueWork, earlierInThisVisit, subjectOf, updateWork, withWork } from './works';

export interface PassContext extends AlertActions {
  store: Store;
  ask: Ask;
  jobs: Jobs;
  presenter: Presenter;
  saving: Pick<Saving, 'save' | 'earlierWork'>;
  reducedMotion: () => boolean;
  language: () => Language;
}

/** A quick fit arrives together with its points. Past this, the points go ahead in grey. */
const POINTS_AHEAD_MS = 150;

type Points = { [Name in 'table' | 'data' | 'projection']: Part<Name> } & Pick<
  Analysis,
  'columnColors'
>;

const columnNames = ({ columns }: Part<'table'>): string[] => columns.map(({ name }) => name);

/** One attempt to bring the analysis in line with the inputs. A newer pass ends it. */
export class Pass {
  phase: Phase = 'reading';
  inputs: Inputs;
  ended = false;
  private readonly context: PassContext;

  constructor(inputs: Inputs, context: PassContext) {
    this.inputs = inputs;
    this.context = context;
  }

  private get work(): Work {
    return this.context.store.getState().works[this.inputs.workId!];
  }

  async run(): Promise<void> {
    const { store, ask, jobs, presenter, saving } = this.context;
    // If this fails, so will the fit, which reports it.
    ask('fit', 'loadMethod', fitSettings(this.inputs.settings, 1)).catch(() => {});
    const table = await this.readTable();
    const { inputs } = this;
    const scaled = await this.during('preparing', jobs.scaled(inputs, table.id));
    if (scaled.whyEmpty) {
      const nothing = { result: null, nameIndexes: [] };
      this.show({ table, data: scaled, projection: null, columnColors: null }, nothing);
      return this.finish();
    }
    const projection = await this.during('preparing', jobs.projection(inputs, scaled));
    const column = placeOf(table, this.work.colorBy);
    const columnColors =
      column < 0 || projection.layout === 'lines'
        ? null
        : await this.during('preparing', jobs.columnColors(scaled, column));
    const reducing =
      inputs.settings.reduce === 'umap' && store.getState().data?.key !== dataKey(inputs);
    if (reducing && projection.unfolds) {
      // What is about to be clustered unfolds on screen.
      this.show({ table, data: scaled, projection, columnColors });
      await this.during('unfolding', jobs.unfold(inputs, scaled));
    }
    const data = await this.during('preparing', jobs.data(inputs, scaled));
    const points = { table, data, projection, columnColors };

    const key = data.rows > 0 ? sweepKey(inputs) : null;
    const before = store.getState();
    // Until a new recommendation arrives, the k on screen is the best guess.
    const guess =
      before.shown?.workId === inputs.workId && roleOfK(before.shown.settings) === 'needed';
    await this.cluster(points, (guess && before.result?.settings.k) || null);
    if (key !== null) {
      void saving.save();
      // The sweep takes every core, so a new plot is drawn first.
      if (before.projection !== projection) await this.during('choosing', presenter.painted());
      await this.choose(points, key);
    }
    await this.restorePin(table.id);
    if (store.getState().projection?.unfolds) {
      await this.during('unfolding', jobs.unfold(inputs, scaled));
    }
    await this.finish();
  }

  private async finish(): Promise<void> {
    const { store, presenter, saving } = this.context;
    await this.during(this.phase, presenter.present());
    store.setState({ activity: null });
    // Once the page is no longer busy, a reload must find this work.
    await saving.save();
  }

  /** Reads the table, and completes the inputs with what only the table can tell. */
  private async readTable(): Promise<Part<'table'>> {
    const { store, jobs } = this.context;
    const table = await this.during('reading', jobs.table(this.inputs));
    if (!this.work?.subject) await this.findWork(table);
    const { shown, table: before } = store.getState();
    const { settings, workId } = this.inputs;
    const recoded =
      before && shown?.workId === workId && shown.settings.encoding !== settings.encoding;
    if (recoded || isSample(settings.data)) {
      const respelled = withColumnsRespelled(settings, table, recoded ? before : table);
      if (changedKeys(settings, respelled).length > 0) this.amend({ settings: respelled });
    }
    if (
      shown?.workId === workId &&
      changedKeys(shown.settings, pick(settings, RECUTTING)).length > 0
    ) {
      this.reviewChoices(shown.settings, table);
    }
    // Earlier work may have read its table in another way.
    return this.during('reading', jobs.table(this.inputs));
  }

  /** After a file is cut up anew, choices stay if their columns do. The user is told of any that go. */
  private reviewChoices(before: Settings, table: Part<'table'>): void {
    const { settings } = this.inputs;
    const lacksColumn = chosenNames(settings).some((name) => placeOf(table, name) < 0);
    if (lacksColumn) this.amend({ settings: { ...settings, ...COLUMN_DEFAULTS, view: null } });
    const lost = (['omit', 'keep', 'group'] as const).some(
      (key) => before[key]?.length && !settings[key]?.length,
    );
    if (lacksColumn || lost) this.context.raise(message('import.choicesReset'));
  }

  private async findWork(table: Part<'table'>): Promise<void> {
    const { store, ask, saving } = this.context;
    const { file, settings } = this.inputs;
    if (settings.data === 'file' && file && table.source) {
      // The reader's copy stays readable when the file on disk is saved again.
      const { bytes } = table.source.file;
      const hash = file.hash ?? (await this.during('reading', ask('hash', 'contentHash', bytes)));
      this.amend({ file: { ...file, bytes, hash } });
    }
    if (table.isPicture && !this.work?.inputs) {
      this.amend({ settings: forPicture(settings, columnNames(table)) });
    }
    const { inputs } = this;
    const subject = subjectOf(inputs, table);
    let found = { work: this.work, settings: inputs.settings };
    if (!found.work) {
      const earlier =
        earlierInThisVisit(store.getState(), subject, inputs) ??
        (await this.during('reading', saving.earlierWork(subject, inputs)));
      found = continueWork(inputs, earlier);
    }
    store.setState((state) => withWork(state, { ...found.work, subject }));
    this.amend({ workId: found.work.id, settings: found.settings });
  }

  private amend(patch: Partial<Inputs>): void {
    this.inputs = { ...this.inputs, ...patch };
    this.context.store.setState(patch);
  }

  /** Whatever follows the verdict is clustered as soon as there is one, and the curves go on. */
  private async choose(points: Points, key: string): Promise<void> {
    const { store, jobs } = this.context;
    const curves = jobs.sweep(this.inputs, points.data.id, key);
    const verdict = when(
      store,
      ({ sweep }) => this.ended || (sweep?.key === key && !!sweep.verdict),
    );
    await this.during('choosing', Promise.race([curves, verdict]));
    if (store.getState().sweep?.verdict) await this.cluster(points, null);
    store.setState({ sweep: await this.during('choosing', curves) });
    await this.cluster(points, null);
  }

  private follow({ method }: Verdict): void {
    const { settings } = this.inputs;
    const advised = settingsFor(method);
    if (!settings.followsVerdict || changedKeys(settings, advised).length === 0) return;
    this.amend({ settings: { ...settings, ...advised } });
  }

  private async cluster(points: Points, guessedK: number | null): Promise<void> {
    const { store, jobs, ask } = this.context;
    const latest = store.getState().sweep;
    const sweep = latest?.key === sweepKey(this.inputs) ? latest : null;
    if (sweep?.verdict) this.follow(sweep.verdict);
    const { settings } = this.inputs;
    const k = kFor(settings, sweep) ?? guessedK;
    const lacksK = k === null && takesK(settings);
    const lacksStart = startsByHand(settings) && settings.start.length === 0;
    if (points.data.rows === 0 || lacksK || lacksStart) {
      jobs.cancelFit();
      this.show(points, { result: null, nameIndexes: [] });
    } else {
      const arriving = jobs.result(this.inputs, points.data, fitSettings(settings, k ?? 1));
      const ahead = setTimeout(() => this.ended || this.show(points), POINTS_AHEAD_MS);
      const result = await this.during('clustering', arriving).finally(() => clearTimeout(ahead));
      this.show(points, { result, nameIndexes: await this.matchNames(result) });
      // UMAP waits for the first result, and then goes on beside the sweep. `run` awaits its end.
      jobs.unfold(this.inputs, points.data.scaled ?? points.data).catch(() => {});
    }
    const { result, pinnedRun } = store.getState();
    const { table, data, projection } = points;
    const inUse = [table, data, data.scaled, projection, result, pinnedRun?.result];
    // A failure here is a crash, which is reported by itself.
    ask(
      'data',
      'keepOnly',
      inUse.flatMap((part) => part?.id ?? []),
    ).catch(() => {});
  }

  private async matchNames({ id }: Result): Promise<number[]> {
    // A name may be typed while the worker is matching the others.
    for (;;) {
      const { names } = this.work;
      if (names.length === 0) return [];
      const matching = this.context.ask('explain', 'matchNames', { runId: id, named: names });
      const indexes = await this.during('clustering', matching);
      if (this.work.names === names) return indexes;
    }
  }

  private get pinApplies(): boolean {
    const { pinned } = this.work;
    return !!pinned && tableKey({ ...this.inputs, settings: pinned }) === tableKey(this.inputs);
  }

  private async restorePin(tableId: string): Promise<void> {
    const { store, jobs, raiseError } = this.context;
    const { pinned } = this.work;
    if (!pinned || !this.pinApplies || store.getState().pinnedRun) return;
    try {
      const run = await this.during('clustering', jobs.pinnedRun(this.inputs, tableId, pinned));
      if (this.work.pinned === pinned) store.setState({ pinnedRun: run });
    } catch (error) {
      if (this.ended) throw error;
      // The settings in force are not at fault, so only the pin goes.
      raiseError(error);
      updateWork(store, this.work.id, { pinned: null });
    }
  }

  /** Without `clustered`, the result on screen stays for as long as it fits the points. */
  private show(
    points: Omit<Points, 'projection'> & Pick<Analysis, 'projection'>,
    clustered?: Pick<Analysis, 'result' | 'nameIndexes'>,
  ): void {
    if (this.ended) throw new Cancelled();
    const { store, reducedMotion } = this.context;
    const { inputs, work } = this;
    const before = store.getState();
    const sameRows = before.data === points.data;
    const sameWork = before.shown?.workId === inputs.workId;
    // The picture on screen may have unfolded since the pass was given it.
    const samePicture = before.projection?.id === points.projection?.id;
    const result = clustered?.result;
    store.setState({
      ...points,
      ...(samePicture && { projection: before.projection }),
      shown: inputs,
      ...(!sameRows && NO_PICKED_ROWS),
      ...(before.table?.key !== points.table.key && NO_TABLE_VIEW),
      ...(!(sameRows && sameWork) && { result: null, nameIndexes: [] }),
      ...clustered,
      ...(clustered &&
        withWork(before, { ...work, inputs, identities: result?.identities ?? work.identities })),
      ...(result &&
        result.id !== before.result?.id &&
        landed(inputs.landing, result.steps, reducedMotion())),
      preview: !clustered && samePicture ? before.preview : null,
      sweep: before.sweep?.key === sweepKey(inputs) ? before.sweep : null,
      pinnedRun:
        this.pinApplies && before.pinnedRun?.settings === work.pinned ? before.pinnedRun : null,
    });
  }

  private async during<T>(phase: Phase, work: Promise<T>): Promise<T> {
    const { store } = this.context;
    this.phase = phase;
    if (!this.ended && store.getState().activity?.phase !== phase) {
      store.setState({ activity: { phase, share: null } });
    }
    const value = await work;
    if (this.ended) throw new Cancelled();
    return value;
  }
}
