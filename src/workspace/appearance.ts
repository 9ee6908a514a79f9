import { create } from 'zustand';
import type { Translate } from '../messages/message';
import '../methods/texts';
import { type Language, LANGUAGES, loadTranslator } from '../messages/translator';

export type Theme = 'light' | 'dark';

interface Appearance {
  language: Language;
  t: Translate;
  theme: Theme;
  reducedMotion: boolean;
}

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

export const useAppearance = create<Appearance>(() => ({
  language: 'en',
  t: () => '',
  theme: 'light',
  reducedMotion: prefersStill.matches,
}));

export const useT = (): Translate => useAppearance((state) => state.t);

export function setTheme(theme: Theme): void {
  // The attribute goes first: subscribers read the stylesheet's colours.
  document.documentElement.dataset.theme = theme;
  useAppearance.setState({ theme });
}

export async function setLanguage(language: Language): Promise<void> {
  useAppearance.setState({ language, t: await loadTranslator(language) });
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
}

// A browser may block its storage, or have it full. A choice then lasts for this visit alone.
function remember(name: 'theme' | 'language', choice: string): void {
  try {
    localStorage.setItem(`clusterlens ${name}`, choice);
  } catch {}
}

function remembered<Choice>(
  name: 'theme' | 'language',
  choices: readonly Choice[],
): Choice | undefined {
  try {
    return choices.find((choice) => choice === localStorage.getItem(`clusterlens ${name}`));
  } catch {
    return undefined;
  }
}

export function chooseTheme(theme: Theme): void {
  remember('theme', theme);
  setTheme(theme);
}

export function chooseLanguage(language: Language): Promise<void> {
  remember('language', language);
  return setLanguage(language);
}

export const browserLanguage = (): Language => (navigator.language.startsWith('zh') ? 'zh' : 'en');

export const preferredLanguage = (): Language =>
  remembered('language', LANGUAGES) ?? browserLanguage();

function showPreferredTheme(): void {
  setTheme(
    remembered<Theme>('theme', ['light', 'dark']) ?? (prefersDark.matches ? 'dark' : 'light'),
  );
}
showPreferredTheme();
prefersDark.addEventListener('change', showPreferredTheme);
prefersStill.addEventListener('change', () =>
  useAppearance.setState({ reducedMotion: prefersStill.matches }),
);
