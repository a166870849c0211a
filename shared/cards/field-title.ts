import { remembering } from '../core/remember.ts';
import type { Field } from './definition.ts';

/** Headings in published lists that no player would say. */
const PLAIN_WORDS = new Map([
  ['colors', 'colour'],
  ['lang', 'language'],
  ['maintype', 'main type'],
]);

const inWords = remembering((label) => {
  const words = (PLAIN_WORDS.get(label) ?? label)
    .replace(/(?<=.)_code$/, '')
    .replaceAll('_', ' ')
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`);
  return /^(cmc|hp|pt|xp)$/.test(words)
    ? words.toUpperCase()
    : words.charAt(0).toUpperCase() + words.slice(1);
});

/** A column's heading as words for a screen: `faction_code` is `Faction`, and `darkSideIcons` is `Dark side icons`. */
export function fieldTitle({ label }: Pick<Field, 'label'>): string {
  return inWords(label);
}

/** A colour by its name, where a game writes only a letter: `Blue` for `U`. */
export function valueTitle({ synonyms = {} }: Field, value: string): string {
  const name = Object.keys(synonyms).find((word) => synonyms[word] === value);
  return name === undefined ? value : fieldTitle({ label: name });
}
