import type { Language } from '../messages/translator';
import { raise } from './alerts';
import { useAnalysis } from './analysis';
import { setLanguage, useAppearance } from './appearance';
import { useInputs } from './inputs';
import { readLink, writeLink } from './link';
import { lastStep, usePlayback } from './playback';
import { resolvedLink } from './resolved-link';
import { useUi } from './ui';
import { isWorthKeeping, workIdOf } from './storage/tab';

// The address bar: read once at the start, then kept equal to what is on screen.

/** What a reload has and a shared link lacks. */
interface HistoryEntry {
  /** The settings as the user gave them, so that what was automatic stays so. */
  link: string;
  workId: string | null;
}

const browserLanguage = (): Language => (navigator.language.startsWith('zh') ? 'zh' : 'en');

export async function applyAddress(): Promise<void> {
  const { settings, step, lang, embed, lesson, problems } = readLink(
    location.search + location.hash,
  );
  const entry = history.state as HistoryEntry | null;
  useInputs.setState({
    settings: entry ? readLink(entry.link).settings : settings,
    landing: step ?? 'play',
  });
  useUi.setState({ embed, lesson: embed ? null : lesson });
  for (const problem of problems) raise(problem);
  await setLanguage(lang ?? browserLanguage());
  if (entry?.workId) await (await import('./storage/resuming')).resumeThisTab(entry.workId);
}

function languageParameter(): Record<string, string> {
  const { language } = useAppearance.getState();
  return language === browserLanguage() ? {} : { lang: language };
}

/** The address that reproduces the screen: data, settings and step, or the lesson. */
export function currentAddress(): string {
  const { embed, lesson } = useUi.getState();
  if (lesson) return new URL(writeLink({}, { lesson, ...languageParameter() }), location.href).href;
  const analysis = useAnalysis.getState();
  const { step, playing } = usePlayback.getState();
  const extra = languageParameter();
  if (analysis.result && !playing) extra.step = step >= lastStep() ? 'end' : String(step);
  if (embed) extra.embed = '1';
  return new URL(resolvedLink(analysis, extra), location.href).href;
}

// Browsers refuse more than about 100 changes of address in 10 seconds; a slider makes more.
const BURST = 30;
const REFILL_MS = 400;
let allowance = BURST;

/** From the start of a lesson until the user's own work is back on screen. */
let lentToLesson = false;

/** The history entry goes on describing the user's own work, so that a reload still finds it. */
function writeLessonAddress(): void {
  const { settings } = useInputs.getState();
  const before = history.state as HistoryEntry | null;
  const entry = before ?? { link: writeLink(settings), workId: null };
  const address = useUi.getState().lesson
    ? currentAddress()
    : writeLink(settings, languageParameter());
  if (!before || address !== location.href) history.replaceState(entry, '', address);
  lentToLesson = true;
}

function writeAddress(): void {
  if (useUi.getState().lesson) return writeLessonAddress();
  const { busy, inputs, table } = useAnalysis.getState();
  if (lentToLesson && busy) return;
  lentToLesson = false;
  // A link that is waiting for a file stays as it was given.
  if (!inputs || !table || allowance === 0) return;
  const before = history.state as HistoryEntry | null;
  const workId = isWorthKeeping(inputs) ? workIdOf(inputs) : null;
  if (busy && workId === (before?.workId ?? null)) return;
  const address = currentAddress();
  const link = writeLink(inputs.settings);
  if (address === location.href && link === before?.link && workId === before.workId) return;
  history.replaceState({ link, workId } satisfies HistoryEntry, '', address);
  allowance--;
  setTimeout(
    () => {
      allowance++;
      writeAddress();
    },
    (BURST - allowance) * REFILL_MS,
  );
}

export function followInAddress(): void {
  useAnalysis.subscribe(writeAddress);
  usePlayback.subscribe(writeAddress);
  useAppearance.subscribe(writeAddress);
  useUi.subscribe(({ lesson }, before) => lesson !== before.lesson && writeLessonAddress());
  if (useUi.getState().lesson) writeLessonAddress();
  // Following a link that differs only after `#` does not load the page by itself.
  addEventListener('hashchange', () => location.reload());
}
