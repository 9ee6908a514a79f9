import { browserLanguage, preferredLanguage, useAppearance } from './appearance';
import { writeLink } from './link';
import type { Visit } from './visit';
import { lastStep } from './playback';
import { resolvedLink } from './resolved-link';

function languageParameter(): Record<string, string> {
  const { language } = useAppearance.getState();
  return language === browserLanguage() && language === preferredLanguage()
    ? {}
    : { lang: language };
}

/** The address that reproduces the screen: data, settings and step, or the lesson. */
export function addressOf({ getState, own, embed }: Visit): string {
  const { lesson } = getState();
  const state = own.getState();
  const extra = languageParameter();
  if (lesson) return new URL(writeLink({}, { lesson, ...extra }), location.href).href;
  if (state.result && !state.playing)
    extra.step = state.step >= lastStep(state) ? 'end' : String(state.step);
  if (embed) extra.embed = '1';
  // Without a table nothing has been worked out, and the settings stand as they were given.
  const link = state.table ? resolvedLink(state, extra) : writeLink(state.settings, extra);
  return new URL(link, location.href).href;
}
