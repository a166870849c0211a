import { type FactRow, readFactTable } from '#shared/core/facts.ts';
import { commaSeparated, type ExpansionCard, type GameFile } from '#shared/randomizer/game-file.ts';
import { dominionPlaybook, moreNeedsOf } from './dominion-playbook.ts';
import { type Language, LANGUAGES } from './dominion-words.ts';

/** Raise it whenever the output changes. */
const REVISION = 3;

/** Each language's words for the first and the second edition. */
const EDITIONS = {
  en: ['1st edition', '2nd edition'],
  de: ['1. Edition', '2. Edition'],
  fr: ['1re édition', '2e édition'],
  nl: ['1e editie', '2e editie'],
};

/** Cards that a later printing renamed. */
const ALIASES: Partial<Record<string, string[]>> = { harem: ['Farm'] };

/** Dominion as GameRandomizer XML. Kingdom piles are the cards, and all else is an extra. */
export function dominionFiles(expansionsTable: string, cardsTable: string): GameFile[] {
  const boxes = readFactTable(expansionsTable);
  const cards = readFactTable(cardsTable);
  const familyOf = (box: FactRow): FactRow[] => boxes.filter((other) => other('family') === box('family'));
  // The editions of one product stand together, where the first of them came out.
  const ordered = [...new Set(boxes.flatMap(familyOf))];

  return LANGUAGES.flatMap((locale): GameFile[] => [
    {
      kind: 'game',
      id: 'dominion',
      title: 'Dominion',
      locale,
      revision: REVISION,
      selectionSize: 10,
      playbook: dominionPlaybook(locale),
    },
    ...ordered.map((box, index): GameFile => {
      const edition = familyOf(box).length > 1 ? EDITIONS[locale][Number(box('edition')) - 1] : undefined;
      return {
        kind: 'expansion',
        id: box('id'),
        gameId: 'dominion',
        title: titleIn(locale, box) + (edition ? ` (${edition})` : ''),
        locale,
        revision: REVISION,
        preference: 1000 + 10 * index,
        ...(edition && { family: box('family') }),
        ...(box('id') === 'promos' && { singly: true }),
        cards: cards
          .filter((row) => row('expansions').split(',').includes(box('id')))
          .map((row) => toCard(row, locale)),
      };
    }),
  ]);
}

function toCard(row: FactRow, language: Language): ExpansionCard {
  return {
    id: row('id'),
    title: titleIn(language, row),
    price: priceOf(row),
    types: row('types').split(','),
    tags: commaSeparated(row('roles')),
    needs: [...commaSeparated(row('needs')), ...moreNeedsOf(row('id'))],
    aliases: ALIASES[row('id')],
    ...(row('kind') !== 'kingdom' && { kind: row('kind') }),
  };
}

function titleIn(language: Language, row: FactRow): string {
  return row(`title_${language}`) || row('title_en');
}

/** `4`, `3+` (may overpay), `8*` (varies), `2P` (and a Potion), `8D` (Debt), `4+3D` (coins and Debt). */
function priceOf(row: FactRow): string {
  const [coins, potion, debt] = [row('coins'), row('potion'), row('debt')];
  if (!coins) return '';
  if (debt !== '0') return coins === '0' ? `${debt}D` : `${coins}+${debt}D`;
  return coins + (potion === '0' ? '' : 'P') + row('cost_mark');
}
