import { sum } from '../../core/numbers.ts';
import { type Problem, warning } from '../../core/problem.ts';
import { encodeText } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { fullName } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { writeDck, type WrittenDeck } from '../dck/write.ts';
import { type Deck, type DeckEntry, EMPTY_DECK, quantityIn, ZONE_NAMES } from '../deck.ts';
import { writeDeckCsv } from './csv.ts';
import { writeDek } from './lackey.ts';
import type { NamedDeck } from './listing.ts';
import { readDeckFile, recogniseDeckFile } from './read.ts';
import { DECK_TARGETS, type DeckTarget } from './targets.ts';
import { gempWarnings, writeGempText, writePlainText } from './text-write.ts';

const WRITERS = { dek: writeDek, text: writePlainText, gemp: writeGempText, csv: writeDeckCsv };

/** `readFrom` is the file that the deck came from, which a `.dck` stays as close to as it can. */
export function writeDeckFile(
  named: NamedDeck,
  target: DeckTarget,
  cards: CardIndex,
  readFrom?: Uint8Array,
): WrittenDeck {
  if (target === 'dck') {
    return writeDck(
      named.deck,
      cards,
      readFrom && recogniseDeckFile(readFrom) === 'dck' ? readFrom : undefined,
    );
  }
  const bytes = encodeText(WRITERS[target](named, cards));
  // Reading it back is the one sure way to learn what the format has lost.
  const back =
    readDeckFile({ file: '', bytes }, cards, target === 'gemp' ? 'text' : target).value?.deck ?? EMPTY_DECK;
  const lost = losses(named.deck, back, DECK_TARGETS[target].name, cards);
  return { bytes, problems: target === 'gemp' ? [...lost, ...gempWarnings(named.deck, cards)] : lost };
}

function losses(deck: Deck, back: Deck, format: string, cards: CardIndex): Problem[] {
  const lost = deck.entries.filter(({ zone, id, quantity }) => quantityIn(back, zone, id) !== quantity);
  const copies = ({ entries }: Deck, { zone, id }: DeckEntry): number => {
    const sameCard = entries.filter(
      (other) => other.zone === zone && cards.get(other.id)?.originalId === cards.get(id)?.originalId,
    );
    return sum(sameCard.map(({ quantity }) => quantity));
  };
  const printings = lost.filter((entry) => copies(back, entry) === copies(deck, entry));
  const others = lost.filter((entry) => !printings.includes(entry));
  const name = (id: string): string => {
    const card = cards.get(id);
    return card ? `${fullName(card)} (${id})` : id;
  };
  const messages = [
    printings.length > 0 && `which printing is meant of ${listed(printings.map(({ id }) => name(id)))}`,
    ...others.map(({ zone, id, quantity }) => `${quantity} ${name(id)} under ${ZONE_NAMES[zone]}`),
    back.unplaced.length < deck.unplaced.length &&
      `the unplaced lines: ${listed(deck.unplaced.map(({ text }) => text))}`,
  ];
  return messages.flatMap((what) =>
    what ? [warning('not-in-format', `The ${format} cannot hold ${what}.`)] : [],
  );
}
