import { kept } from '../../../core/kept.ts';
import type { ProblemLog } from '../../../core/problem.ts';
import type { GameData } from '../../game-data.ts';
import { GameBuilder, type GameParts } from '../game-builder.ts';
import { Legalities } from '../magic.ts';
import { type PieceReader, Skips, Unreadable } from '../reading.ts';
import { jsonEntryReader } from './entries.ts';
import { POKEMON } from './pokemon.ts';
import { SCRYFALL } from './scryfall.ts';
import {
  ANY_LIST,
  ARKHAM,
  entryOf,
  type Gathered,
  NETRUNNER,
  readSetEntry,
  type Shape,
  STAR_WARS,
} from './shapes.ts';

const SHAPES = [SCRYFALL, POKEMON, NETRUNNER, ARKHAM, STAR_WARS, ANY_LIST];
/** A list with no card among so many entries is none. */
const MOST_BEFORE_A_CARD = 1000;

interface Game extends Gathered {
  shape: Shape;
  parts: GameParts;
}

/** The JSON files of one import. Those of one game, such as a file for each pack, come together. */
export class JsonLists {
  readonly #games = new Map<string, Game>();
  readonly #sets: Gathered['sets'] = new Map();

  /** `naming` is for a file that is of no game that we know. */
  reader(log: ProblemLog, naming: GameParts): PieceReader {
    const skips = new Skips(log);
    let game: Game | undefined;
    let skipped = 0;

    const entries = jsonEntryReader((value, line) => {
      const entry = entryOf(value);
      const set = game ? null : readSetEntry(entry);
      if (set) {
        this.#sets.set(set.set.id, set);
        return;
      }
      game ??= this.#gameOf(
        SHAPES.find((shape) => shape.fits(entry)),
        naming,
      );
      const card = game?.shape.read(entry, game);
      if (card) game?.builder.add(card.id, card.cells);
      else skips.add(value === undefined ? 'it is not valid JSON' : 'it is no card, or has no name', line);
      if (!game && ++skipped > MOST_BEFORE_A_CARD)
        throw new Unreadable('no-cards', 'This is no list of cards.');
    });

    return {
      write: entries.write,
      end: () => {
        entries.end();
        skips.finish();
      },
    };
  }

  finish(): GameData[] {
    return [...this.#games.values()].map(({ builder, legalities, sets, shape, parts }) => {
      const dated = [...new Map([...sets, ...this.#sets]).values()].sort(
        (a, b) => Number(a.date > b.date) - Number(a.date < b.date),
      );
      return builder.finish(
        { ...parts, sets: dated.map(({ set }) => set), formats: legalities.formats },
        shape.sortBy,
      );
    });
  }

  #gameOf(shape: Shape | undefined, naming: GameParts): Game | undefined {
    if (!shape) return undefined;
    const parts = shape.game ?? naming;
    return kept(this.#games, `${SHAPES.indexOf(shape)} ${parts.id}`, (): Game => {
      const builder = new GameBuilder();
      shape.prepare?.(builder);
      return { shape, parts, builder, legalities: new Legalities(), sets: new Map() };
    });
  }
}
