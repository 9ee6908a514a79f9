import { browserLanguage, preferredLanguage, useAppearance } from './appearance';
import { writeLink } from './link';
import { lastStep } from './playback';
import { resolvedLink } from './resolved-link';
import { stagingOf } from './restaging';
import type { WorkspaceState } from './state';
import type { Visit } from './visit';

function languageParameter(): Record<string, string> {
  const { language } = useAppearance.getState();
  return language === browserLanguage() && language === preferredLanguage()
    ? {}
    : { lang: language };
}

/** A run that is playing has no step to link to. */
export function stepParameter(state: WorkspaceState): { step?: string } {
  if (!state.result || state.playing) return {};
  return { step: state.step >= lastStep(state) ? 'end' : String(state.step) };
}

/** The address that reproduces the screen: the data and settings or the lesson, and the picture. */
export function addressOf({ getState, embed }: Visit): string {
  const { lesson, question, answer, workspace } = getState();
  const state = workspace.getState();
  const picture = {
    ...languageParameter(),
    ...stepParameter(state),
    ...stagingOf(workspace),
    ...(embed && { embed: '1' }),
  };
  if (lesson) {
    const place = { lesson, question: question + 1, ...(answer && { answer }) };
    return new URL(writeLink({}, { ...place, ...picture }), location.href).href;
  }
  // Without a table nothing has been worked out, and the settings stand as they were given.
  const link = state.table ? resolvedLink(state, picture) : writeLink(state.settings, picture);
  return new URL(link, location.href).href;
}
