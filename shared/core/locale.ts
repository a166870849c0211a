/** `de-at`, `de_AT.UTF-8` and `zh-Hant-TW` as `de_AT` and `zh_TW`; null for what is no locale, such as `C`. */
export function parseLocale(text: string): string | null {
  const match = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?(?:[.@].*)?$/i.exec(text.trim());
  return match?.[1] ? makeLocale(match[1], match[2] ?? '') : null;
}

export function makeLocale(language: string, country: string): string {
  return country ? `${language.toLowerCase()}_${country.toUpperCase()}` : language.toLowerCase();
}

/** Best first: `ll_CC`, then `ll`, then another country of `ll`, then English, then any. */
export function rankLocales(available: Iterable<string>, wanted: string): string[] {
  const language = languageOf(wanted);
  const rank = (locale: string): number =>
    [
      locale === wanted,
      locale === language,
      languageOf(locale) === language,
      locale === 'en',
      languageOf(locale) === 'en',
      true,
    ].indexOf(true);
  return [...new Set(available)].sort().sort((a, b) => rank(a) - rank(b));
}

function languageOf(locale: string): string {
  return locale.replace(/_.*/, '');
}
