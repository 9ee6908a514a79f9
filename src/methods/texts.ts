import { addMessages, type Language } from '../messages/translator';

// Importing this module gives every translator the texts of every method.

const areas = import.meta.glob<Record<Language, Record<string, string>>>('./*/texts.ts', {
  eager: true,
});
for (const area of Object.values(areas)) addMessages(area);
