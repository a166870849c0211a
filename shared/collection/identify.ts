// Which card a row of a table means. Whatever had to be assumed comes back as a doubt.
import type { CatalogueCard } from '../core/catalogue.ts';
import { foldWords } from '../core/fold.ts';
import { LONGEST_CARD_LINE } from '../core/limits.ts';
import { listed } from '../core/words.ts';
import { type CardLookup, type CodeMatch, isCalled } from './card-lookup.ts';
import { type CardWords, labelOf, nameWithCode } from './card-words.ts';

export interface Identity {
  card?: CatalogueCard;
  /** Always there when the card is not. */
  doubt?: { code: string; message: string };
}

/** What else a row may say that helps to find its card. */
export interface Hints {
  rarity?: string;
  setCode?: string;
  /** The card's id in another program, such as Scryfall. */
  outsideId?: string;
}

type Cards = readonly CatalogueCard[];

export function identify(lookup: CardLookup, words: CardWords, hints: Hints = {}): Identity {
  const set = setOf(lookup, words, hints);
  const { cards, rarityDiffers } = findByCode(lookup, words, set, hints);
  const called = cards.filter((card) => isCalled(card, words.name));
  if (called.length === 1 && !rarityDiffers) return { card: called[0] };

  const named = lookup.name(words.name || words.code);
  const agreed = cards.filter((card) => named.includes(card) || called.includes(card));
  // In the user's own catalogue, another name is another card, whatever its number.
  const fitting = agreed.length > 0 || (lookup.catalogue.isOwn && words.name) ? agreed : cards;
  const [card] = fitting;
  if (!card) return named.length > 0 ? amongNamed(lookup, named, words, set) : insideName(lookup, words);
  if (fitting.length > 1) return ambiguous(words, fitting);

  const code =
    words.code ||
    `${words.set} ${lookup.catalogue.rarities ? (hints.rarity ?? '') : ''}${words.number}`.trim();
  if (words.name && agreed.length === 0 && (named.length > 0 || !isSlipFor(words.name, card.name))) {
    // Plain digits that have nothing to do with the name are more likely the sheet's own numbering.
    if (/^\d+$/.test(code) && named.length > 0 && !shareAWord(words.name, card.name))
      return amongNamed(lookup, named, words, set);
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

/** Empty if the row names no set, and undefined if the catalogue lacks the one that it names. */
function setOf(lookup: CardLookup, { set }: CardWords, { setCode }: Hints): string | undefined {
  return (setCode ? lookup.set(setCode) : undefined) ?? (set ? lookup.set(set) : '');
}

function findByCode(
  lookup: CardLookup,
  words: CardWords,
  set: string | undefined,
  { rarity = '', outsideId = '' }: Hints,
): CodeMatch {
  const number = words.number || words.code;
  const inSet = (text: string): CodeMatch | undefined =>
    set === undefined ? undefined : lookup.number(set, text);
  const attempts = [
    () => lookup.code(outsideId),
    () => lookup.code(words.code),
    () => (rarity.length <= 2 ? inSet(rarity + number) : undefined),
    () => inSet(number),
    () => lookup.code(words.number),
  ];
  for (const attempt of attempts) {
    const match = attempt();
    if (match?.cards.length) return match;
  }
  return { cards: [] };
}

function amongNamed(
  { catalogue: { isOwn } }: CardLookup,
  named: Cards,
  words: CardWords,
  set: string | undefined,
): Identity {
  const inSet = named.filter(({ sets }) => set !== undefined && sets.includes(set));
  const fitting = inSet.length > 0 ? inSet : named;
  if (new Set(fitting.map(({ id, printingOf }) => printingOf ?? id)).size > 1)
    return ambiguous(words, fitting);
  const card =
    fitting.find(({ printingOf }) => !printingOf) ?? fitting.find(({ isExtra }) => !isExtra) ?? fitting[0];
  if (!card) return ambiguous(words, fitting);

  const taken = `“${labelOf(words)}” was read as ${describePrinting(card)}`;
  if (fitting.length > 1) {
    const others = fitting.filter((other) => other !== card).map(describePrinting);
    return doubting(card, 'several-printings', `${taken}. It was also printed as ${listed(others)}.`);
  }
  // A game whose list has no numbers cannot contradict one.
  const number = !card.number && inSet.length > 0 && !isOwn ? '' : words.number;
  const unmatched = [inSet.length > 0 ? '' : words.set, words.name && words.code, number].filter(Boolean);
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
    const isOtherWay = code !== words.code || name !== words.name;
    if (isOtherWay && lookup.code(code).cards.length > 0 && !(lookup.catalogue.isOwn && name))
      return identify(lookup, { ...words, code, name });
  }
  const message = `${lookup.catalogue.title} has no “${labelOf(words)}”. It is kept as typed.`;
  return { doubt: { code: 'unknown-card', message } };
}

function ambiguous(words: CardWords, cards: Cards): Identity {
  const choices = listed(cards.map(nameWithCode), 4);
  const message = `“${labelOf(words)}” fits several cards: ${choices}. It is kept as typed, for you to match.`;
  return { doubt: { code: 'ambiguous-card', message } };
}

function describePrinting({ code, name, sets, number }: CatalogueCard): string {
  return code || (number ? `${sets[0] ?? ''} ${number}`.trim() : name);
}

function doubting(card: CatalogueCard, code: string, message: string): Identity {
  return { card, doubt: { code, message } };
}

/** `Aragron` may be Aragorn, but `Dark Charizard` is no slip for Charizard. A remark in brackets does not count. */
function isSlipFor(typed: string, name: string): boolean {
  const isLonger =
    ` ${foldWords(typed.split('(', 1)[0] ?? '').join(' ')}`.indexOf(` ${foldWords(name).join(' ')}`) > 0;
  return !isLonger && shareAWord(typed, name);
}

/** Enough to tell a misspelt name from the name of another card. */
function shareAWord(typed: string, name: string): boolean {
  const stems = (text: string): string[] =>
    foldWords(text).flatMap((word) => (word.length < 3 || word === 'the' ? [] : [word.slice(0, 4)]));
  const known = stems(name);
  return stems(typed).some((stem) => known.includes(stem));
}
