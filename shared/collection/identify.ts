// Which card a row of a table means. Whatever had to be assumed comes back as a doubt.
import type { CatalogueCard } from '../core/catalogue.ts';
import { fold, foldWords } from '../core/fold.ts';
import { LONGEST_CARD_LINE } from '../core/limits.ts';
import { listed } from '../core/words.ts';
import type { CardLookup, CodeMatch } from './card-lookup.ts';
import { type CardWords, labelOf, nameWithCode } from './card-words.ts';

export interface Identity {
  card?: CatalogueCard;
  /** Always there when the card is not. */
  doubt?: { code: string; message: string };
}

type Cards = readonly CatalogueCard[];

export function identify(lookup: CardLookup, words: CardWords, rarity = ''): Identity {
  const set = words.set ? lookup.set(words.set) : '';
  const { cards, rarityDiffers } = findByCode(lookup, words, set, rarity);
  const named = lookup.name(words.name || words.code);
  const agreed = cards.filter(
    (card) => named.includes(card) || card.otherNames?.some((name) => fold(name) === fold(words.name)),
  );
  const fitting = agreed.length > 0 ? agreed : cards;
  const [card] = fitting;
  if (!card) return named.length > 0 ? amongNamed(named, words, set) : insideName(lookup, words);
  if (fitting.length > 1) return ambiguous(words, fitting);

  const code = words.code || `${words.set} ${rarity}${words.number}`.trim();
  if (words.name && agreed.length === 0 && (named.length > 0 || !shareAWord(words.name, card.name))) {
    // Plain digits that have nothing to do with the name are more likely the sheet's own numbering.
    if (/^\d+$/.test(code) && named.length > 0 && !shareAWord(words.name, card.name))
      return amongNamed(named, words, set);
    return doubting(
      card,
      'name-differs',
      `${code} is ${card.name}, not “${words.name}”. The number was followed.`,
    );
  }
  return rarityDiffers
    ? doubting(
        card,
        'rarity-differs',
        `${code} was read as ${nameWithCode(card)}, which has its set and number.`,
      )
    : { card };
}

function findByCode(
  lookup: CardLookup,
  words: CardWords,
  set: string | undefined,
  rarity: string,
): CodeMatch {
  const number = words.number || words.code;
  const inSet = (text: string): CodeMatch | undefined =>
    set === undefined ? undefined : lookup.number(set, text);
  const attempts = [
    () => lookup.code(words.code),
    () => inSet(rarity + number),
    () => inSet(number),
    () => lookup.code(words.number),
  ];
  for (const attempt of attempts) {
    const match = attempt();
    if (match?.cards.length) return match;
  }
  return { cards: [] };
}

function amongNamed(named: Cards, words: CardWords, set: string | undefined): Identity {
  const inSet = named.filter(({ sets }) => set !== undefined && sets.includes(set));
  const fitting = inSet.length > 0 ? inSet : named;
  if (new Set(fitting.map(({ id, printingOf }) => printingOf ?? id)).size > 1)
    return ambiguous(words, fitting);
  const card =
    fitting.find(({ printingOf }) => !printingOf) ?? fitting.find(({ isExtra }) => !isExtra) ?? fitting[0];
  if (!card) return ambiguous(words, fitting);

  const taken = `“${labelOf(words)}” was read as ${card.code || card.name}`;
  if (fitting.length > 1) {
    const others = fitting.filter((other) => other !== card).map(({ code }) => code);
    return doubting(card, 'several-printings', `${taken}. It was also printed as ${listed(others)}.`);
  }
  const unmatched = [inSet.length > 0 ? '' : words.set, words.name && words.code, words.number].filter(
    Boolean,
  );
  return unmatched.length > 0
    ? doubting(card, 'name-only', `${taken} by its name alone, since “${unmatched.join(' ')}” does not fit.`)
    : { card };
}

/** One cell may hold `1R89` where a name was expected, or both: `1R89 Aragorn`, `Aragorn (1R89)`. */
function insideName(lookup: CardLookup, words: CardWords): Identity {
  const text = words.name || words.code;
  const splits = [
    /^(?<code>.+)$/,
    /^(?<name>.+?)\s*[([](?<code>[^()[\]]+)[)\]]$/,
    /^(?<code>\S*\d\S*)\s+(?<name>.+)$/,
  ];
  for (const pattern of text.length > LONGEST_CARD_LINE ? [] : splits) {
    const { code = '', name = '' } = pattern.exec(text)?.groups ?? {};
    if (lookup.code(code).cards.length > 0) return identify(lookup, { ...words, code, name });
  }
  const message = `${lookup.catalogue.title} has no “${labelOf(words)}”. It is kept as typed.`;
  return { doubt: { code: 'unknown-card', message } };
}

function ambiguous(words: CardWords, cards: Cards): Identity {
  const choices = listed(cards.map(nameWithCode), 4);
  const message = `“${labelOf(words)}” fits several cards: ${choices}. It is kept as typed, for you to match.`;
  return { doubt: { code: 'ambiguous-card', message } };
}

function doubting(card: CatalogueCard, code: string, message: string): Identity {
  return { card, doubt: { code, message } };
}

/** Enough to tell a misspelt name from the name of another card. */
function shareAWord(typed: string, name: string): boolean {
  const stems = (text: string): string[] =>
    foldWords(text).flatMap((word) => (word.length < 3 || word === 'the' ? [] : [word.slice(0, 4)]));
  const known = stems(name);
  return stems(typed).some((stem) => known.includes(stem));
}
