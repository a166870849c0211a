import { fold } from '../../core/fold.ts';
import type { FieldRole } from '../definition.ts';

/** The headings that each role goes by, best first. */
export const ROLE_HEADINGS: Record<FieldRole, string[]> = {
  name: words('name cardname title cardtitle card kartenname karte nom carte nombre'),
  subtitle: words('subtitle subname'),
  set: words('set setcode setid packcode expansion edition pack setname'),
  number: words('collectornumber cardnumber number num no position collectorsinfo collectorinfo collector'),
  type: words('maintype cardtype supertype type typecode typ kartentyp tipo'),
  traits: words('traits subtypes subtype keywords characteristics'),
  faction: words(
    'faction factioncode color colors colour element affiliation culture civilization clan allegiance attribute ink class side',
  ),
  cost: words('cost cmc manavalue convertedcost playcost deploy twilight kosten cout coste level'),
  printedCost: words('manacost'),
  rarity: words('rarity seltenheit rarete rareza'),
  text: words(
    'text cardtext gametext rulestext oracletext rules effect effects cardeffect specialability ability abilities action description regeltext kartentext effekt texte effet texto efecto',
  ),
  flavor: words('flavor flavortext flavour flavourtext lore'),
  picture: words('imagefile image imageurl picture picurl imagesrc'),
  backText: words('backtext'),
  backPicture: words('backimage backimageurl backimagesrc'),
  limit: words('decklimit limit maxcopies'),
  legal: words('legal'),
  banned: words('banned'),
  restricted: words('restricted'),
  code: words('id code cardid uuid'),
};

/** Columns that say nothing of how a card plays. */
export const ASIDES = words(
  'artist illustrator script sound copies quantity fixeds identifier released errata',
);

/** Numbers that the cards of many games have. */
const STATS = words('attack defense defence power toughness strength health hp atk def');

export function headingKey(heading: string): string {
  return fold(heading.replace(/#\s*$/, ' number')).replaceAll(' ', '');
}

function words(list: string): string[] {
  return list.split(' ');
}

/** Whether these keys of headings have a card's name, and something that only a card has. */
export function isCardHeader(keys: readonly string[]): boolean {
  const has = (role: FieldRole): boolean => keys.some((key) => ROLE_HEADINGS[role].includes(key));
  const hasFact = (['set', 'type', 'cost', 'rarity', 'text', 'picture'] as const).some(has);
  return has('name') && (hasFact || keys.some((key) => STATS.includes(key)));
}

/** -1 if no heading is one of the role's. */
export function placeOfRole(role: FieldRole, labels: readonly string[]): number {
  const keys = labels.map(headingKey);
  return ROLE_HEADINGS[role].map((heading) => keys.indexOf(heading)).find((place) => place !== -1) ?? -1;
}
