export const LANGUAGES = ['en', 'it', 'hu', 'fr', 'es', 'de', 'ar'] as const;
export type Language = (typeof LANGUAGES)[number];
