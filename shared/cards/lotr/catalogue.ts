import type { Catalogue, CatalogueCard } from '../../core/catalogue.ts';
import { fullName } from '../card.ts';
import { describeCard, isErrata, type LotrCard, toneOf } from './card.ts';
import type { LotrGame } from './game.ts';

/** These share one run of numbers in a set. The foil series and the masterworks each have their own. */
const MAIN_RARITIES = ['C', 'U', 'R', 'R+', 'P', 'S'];
const EXTRA_PRINTINGS = ['tengwar', 'holiday', 'legends foil', 'masterwork'];

/** What Lackey's lists put after the name of each kind of printing. */
const NAME_MARKS: Partial<Record<string, string>> = {
  promo: 'P',
  tengwar: 'T',
  holiday: 'H',
  'legends foil': 'F',
  masterwork: 'O',
  'alternate image': 'AI',
};

export function lotrContents(game: LotrGame): Pick<Catalogue, 'cards' | 'rarities'> {
  return { cards: game.printings.map((card) => toCatalogueCard(card, game)), rarities: MAIN_RARITIES };
}

function toCatalogueCard(card: LotrCard, cards: LotrGame): CatalogueCard {
  const series = card.rarity && !MAIN_RARITIES.includes(card.rarity) ? card.rarity : '';
  const ending = /(?<=\d)[A-Z]$/.exec(card.id)?.[0] ?? '';
  const mark = card.set === '0' ? 'P' : NAME_MARKS[card.printing];
  const isFirst = card.id === card.originalId;
  return {
    id: card.id,
    code: card.id,
    name: fullName(card),
    sets: [card.set],
    number: `${series}${card.number}${ending}`,
    detail: [describeCard(card), NAME_MARKS[card.printing] && card.printing].filter(Boolean).join(' · '),
    tone: toneOf(card),
    otherCodes: [
      card.gempId,
      ...pictureCodes(card.lackeyId),
      // 15C60 is three cards, and nothing that is printed on them but their culture tells them apart.
      ...(isFirst && ending ? [card.collectorInfo, `${card.set}_${card.number}`] : []),
      ...(isFirst ? cards.versionsOf(card).filter(isErrata) : []).flatMap(({ id, gempId }) => [id, gempId]),
    ].filter(Boolean),
    otherNames: [card.subtitle && card.title, mark && `${fullName(card)} (${mark})`].flatMap(
      (name) => name || [],
    ),
    ...(!isFirst && { printingOf: card.originalId }),
    ...(EXTRA_PRINTINGS.includes(card.printing) && { isExtra: true }),
  };
}

/** `LOTR01089` also goes about as `LOTR-EN01089`, as `01089`, and as the `1089` that a spreadsheet makes of that. */
function pictureCodes(lackeyId: string): string[] {
  const bare = lackeyId.replace(/^LOTR/, '');
  return bare ? [lackeyId, `LOTR-EN${bare}`, bare, bare.replace(/^0(?=[1-9])/, '')] : [];
}
