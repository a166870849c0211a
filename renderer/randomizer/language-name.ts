/** The languages of the bundled games. Asking Intl for them would slow the start-up. */
const BUNDLED: Partial<Record<string, string>> = { de: 'German', en: 'English', fr: 'French', nl: 'Dutch' };

export function languageName(locale: string): string {
  const options = { type: 'language', languageDisplay: 'standard' } as const;
  return BUNDLED[locale] ?? new Intl.DisplayNames('en', options).of(locale.replace('_', '-')) ?? locale;
}
