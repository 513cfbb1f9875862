import { LANGUAGES, type Language } from '../games/language.ts';
import type { Catalogue } from './catalogue.ts';
import { en } from './en/index.ts';

export const CATALOGUES: Record<Language, Catalogue> = { en, it: en, hu: en, fr: en, es: en, de: en, ar: en };

/** From a locale such as `es-419`. */
export function languageOf(locale: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === locale?.split('-')[0]);
}
