import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { type Problem, warning } from '../../core/problem.ts';
import { encodeText } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { writeDck, type WrittenDeck } from '../dck/write.ts';
import { copiesIn, type Deck, type DeckEntry, EMPTY_DECK, quantityIn } from '../deck.ts';
import { MAYBE, zoneOf } from '../layout.ts';
import { gempWarnings, writeGempText } from '../lotr/gemp-write.ts';
import { writeCod } from './cockatrice.ts';
import { writeDeckCsv } from './csv.ts';
import { label } from './identify.ts';
import { type DeckFileKind, recogniseDeckFile } from './kinds.ts';
import { writeDek, writeLackeyText } from './lackey.ts';
import type { NamedDeck } from './listing.ts';
import { writeO8d } from './octgn.ts';
import { readDeckFile } from './read.ts';
import { DECK_TARGETS, type DeckTarget } from './targets.ts';
import { writeArenaText, writePlainText } from './text-write.ts';

type Writer = (named: NamedDeck, game: CardGame) => string;

/** With the kind of file that each makes. */
const WRITERS: Partial<Record<DeckTarget, [Writer, DeckFileKind]>> = {
  dek: [writeDek, 'dek'],
  text: [writePlainText, 'text'],
  arena: [writeArenaText, 'text'],
  lackey: [writeLackeyText, 'text'],
  cod: [writeCod, 'cod'],
  o8d: [writeO8d, 'o8d'],
  csv: [writeDeckCsv, 'csv'],
};

/** For a target that suits the game. `readFrom` is the file that the deck came from, which a `.dck` stays close to. */
export function writeDeckFile(
  named: NamedDeck,
  target: DeckTarget,
  game: CardGame,
  readFrom?: Uint8Array,
): WrittenDeck {
  const { deck } = named;
  const checked = (text: string, kind: DeckFileKind, warnings: Problem[] = []): WrittenDeck => {
    const bytes = encodeText(text);
    // Reading it back is the one sure way to learn what the format has lost.
    const back = readDeckFile({ file: '', bytes }, game, kind).value?.deck ?? EMPTY_DECK;
    const lost = [
      ...losses(deck, back, game),
      target !== 'gemp' && deck.notes.trim() && !back.notes && 'the notes',
    ];
    const messages = lost.flatMap((what) =>
      what ? `The ${DECK_TARGETS[target].name} cannot hold ${what}.` : [],
    );
    return {
      bytes,
      problems: [...messages.map((message) => warning('not-in-format', message)), ...warnings],
    };
  };

  if (isLotr(game) && target === 'dck')
    return writeDck(deck, game, readFrom && recogniseDeckFile(readFrom) === 'dck' ? readFrom : undefined);
  if (isLotr(game) && target === 'gemp')
    return checked(writeGempText(deck, game), 'text', gempWarnings(deck, game));
  const [write, kind] = WRITERS[target] ?? [];
  if (!write || !kind) throw new Error(`A deck of ${game.id} cannot be written as ${target}`);
  const stranger = 'This game did not come from OCTGN, so OCTGN will not know the deck’s game or cards.';
  const isStranger = target === 'o8d' && game.definition.outsideIds.octgn === undefined;
  return checked(write(named, game), kind, isStranger ? [warning('not-in-format', stranger)] : []);
}

function losses(deck: Deck, back: Deck, game: CardGame): (string | false)[] {
  const lost = deck.entries.filter(
    ({ zone, id, quantity }) => quantityIn(back, zone, id) < quantity || quantity < 1,
  );
  const copies = ({ entries }: Deck, { zone, id }: DeckEntry): number =>
    copiesIn(
      entries.filter(
        (other) => other.zone === zone && game.get(other.id)?.originalId === game.get(id)?.originalId,
      ),
    );
  const printings = lost.filter((entry) => entry.quantity > 0 && copies(back, entry) === copies(deck, entry));
  const others = lost.filter((entry) => !printings.includes(entry));
  const name = (id: string): string => {
    const card = game.get(id);
    return card ? label(card, game) : id;
  };
  return [
    printings.length > 0 && `which printing is meant of ${listed(printings.map(({ id }) => name(id)))}`,
    ...[
      ...Map.groupBy(
        others.filter(({ zone }) => zone !== MAYBE.id),
        ({ zone }) => zone,
      ),
    ].map(
      ([zone, entries]) =>
        `${listed(
          entries.map(({ id, quantity }) => `${quantity} ${name(id)}`),
          5,
        )} under ${zoneOf(game, zone).label}`,
    ),
    others.some(({ zone }) => zone === MAYBE.id) && 'the maybe-pile',
    back.unplaced.length < deck.unplaced.length &&
      `the unplaced lines: ${listed(deck.unplaced.map(({ text }) => text))}`,
  ];
}
