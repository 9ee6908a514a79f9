import { createInstance } from 'i18next';
import type { Message, MessageParam, Translate } from './message';
import { formatNumber, formatPercent } from './numbers';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

const catalogues: Record<Language, () => Promise<Record<string, string>>> = {
  en: async () => (await import('./en')).en,
  zh: async () => (await import('./zh')).zh,
};

const catalogue = createInstance();
// Given its resources, i18next is ready at once.
void catalogue.init({ resources: {}, keySeparator: false, nsSeparator: false });

/** For an area that is loaded with its panels. Translators already in use gain it too. */
export function addMessages(area: Record<Language, Record<string, string>>): void {
  for (const language of LANGUAGES) {
    catalogue.addResourceBundle(language, 'translation', area[language]);
  }
}

const PLACEHOLDER = /\{\{(\w+)(?:, (percent|plain))?\}\}/g;

/**
 * In a template, `{{x}}` shows text or a formatted number, `{{x, percent}}` a share and
 * `{{x, plain}}` a number without grouping. `count` picks between `_one` and `_other` keys.
 */
export async function loadTranslator(language: Language): Promise<Translate> {
  catalogue.addResourceBundle(language, 'translation', await catalogues[language]());
  const list = new Intl.ListFormat(language, { style: 'narrow' });

  const show = (value: MessageParam, format?: string): string => {
    if (typeof value === 'string') return value;
    if (Array.isArray(value)) return list.format(value.map((item) => show(item, format)));
    if (typeof value !== 'number') return translate(value);
    if (format === 'plain') return String(value);
    return format === 'percent' ? formatPercent(value) : formatNumber(value);
  };

  // Placeholders are filled in one pass of our own: users' text may itself hold `{{x}}` or `$t()`.
  const translate: Translate = (text, given) => {
    const { key, params = {} }: Message =
      typeof text === 'string' ? { key: text, params: given } : text;
    const count = typeof params.count === 'number' ? params.count : undefined;
    return catalogue
      .t(key, { lng: language, count, skipInterpolation: true })
      .replace(PLACEHOLDER, (_match, name: string, format?: string) =>
        show(params[name] ?? '', format),
      );
  };
  return translate;
}
