import { create } from 'zustand';
import type { Translate } from '../messages/message';
import '../methods/texts';
import { type Language, loadTranslator } from '../messages/translator';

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

const followSystemTheme = (): void => setTheme(prefersDark.matches ? 'dark' : 'light');
followSystemTheme();
prefersDark.addEventListener('change', followSystemTheme);
prefersStill.addEventListener('change', () =>
  useAppearance.setState({ reducedMotion: prefersStill.matches }),
);
