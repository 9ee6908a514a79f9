import type { Language } from '../messages/translator';
import { raise } from './alerts';
import { useAnalysis } from './analysis';
import { setLanguage, useAppearance } from './appearance';
import { useInputs } from './inputs';
import { readLink } from './link';
import { lastStep, usePlayback } from './playback';
import { resolvedLink } from './resolved-link';
import { useUi } from './ui';

// The address bar: read once at the start, then kept equal to what is on screen.

const browserLanguage = (): Language => (navigator.language.startsWith('zh') ? 'zh' : 'en');

export async function applyAddress(): Promise<void> {
  const { settings, step, lang, embed, problems } = readLink(location.search + location.hash);
  useInputs.setState({ settings, landing: step ?? 'play' });
  useUi.setState({ embed });
  for (const problem of problems) raise(problem);
  await setLanguage(lang ?? browserLanguage());
}

/** The address that reproduces the screen: data, settings and step. */
export function currentAddress(): string {
  const analysis = useAnalysis.getState();
  const { step, playing } = usePlayback.getState();
  const { language } = useAppearance.getState();
  const extra: Record<string, string> = {};
  if (analysis.result && !playing) extra.step = step >= lastStep() ? 'end' : String(step);
  if (language !== browserLanguage()) extra.lang = language;
  if (useUi.getState().embed) extra.embed = '1';
  return new URL(resolvedLink(analysis, extra), location.href).href;
}

// Browsers refuse more than about 100 changes of address in 10 seconds; a slider makes more.
const BURST = 30;
const REFILL_MS = 400;
let allowance = BURST;

function writeAddress(): void {
  const { busy, inputs } = useAnalysis.getState();
  if (busy || !inputs || allowance === 0) return;
  // A link that is waiting for a file keeps its settings as they were given.
  if (!useAnalysis.getState().table) return;
  const address = currentAddress();
  if (address === location.href) return;
  history.replaceState(history.state, '', address);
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
}
