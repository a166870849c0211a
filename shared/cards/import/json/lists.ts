import { JSONParser } from '@streamparser/json';
import { kept } from '../../../core/kept.ts';
import { formatMebibytes } from '../../../core/limits.ts';
import type { ProblemLog } from '../../../core/problem.ts';
import type { GameData } from '../../game-data.ts';
import { GameBuilder, type GameParts } from '../game-builder.ts';
import { Legalities } from '../magic.ts';
import { eachLine, type PieceReader, Skips, Unreadable } from '../reading.ts';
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
/** This bounds the memory that one entry takes, and how deep it nests. */
const LONGEST_ENTRY = 2 * 1024 * 1024;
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
    let [line, entryLine, pending, before] = [1, 1, 0, 0];
    let parser: JSONParser | undefined;
    let game: Game | undefined;

    const take = (value: unknown): void => {
      const entry = entryOf(value);
      const set = game ? null : readSetEntry(entry);
      game ??= set
        ? undefined
        : this.#gameOf(
            SHAPES.find((shape) => shape.fits(entry)),
            naming,
          );
      const card = game?.shape.read(entry, game);
      if (set) this.#sets.set(set.set.id, set);
      else if (card) game?.builder.add(card.id, card.cells);
      else skips.add('it is no card, or has no name', Math.min(entryLine, line));
      if (!game && !set && ++before > MOST_BEFORE_A_CARD)
        throw new Unreadable('no-cards', 'This is no list of cards.');
      [entryLine, pending] = [line + 1, 0];
    };
    const guarded = (step: () => void): void => {
      try {
        step();
      } catch (failure) {
        if (failure instanceof Unreadable) throw failure;
        throw new Unreadable(
          'bad-json',
          'This is not valid JSON. The file may be damaged or cut short.',
          line,
        );
      }
    };

    return {
      write: (text) => {
        if (!parser) {
          parser = new JSONParser({
            paths: /^\s*\[/.test(text) ? ['$.*'] : ['$.cards.*', '$.data.*'],
            keepStack: false,
          });
          parser.onValue = ({ value }) => {
            take(value);
          };
        }
        eachLine(text, (part, endsLine) => {
          if (pending > LONGEST_ENTRY)
            throw new Unreadable(
              'limit',
              `An entry is longer than the limit of ${formatMebibytes(LONGEST_ENTRY)}.`,
              line,
            );
          pending += part.length;
          guarded(() => parser?.write(part));
          if (endsLine) line++;
        });
      },
      end: () => {
        if (!parser?.isEnded) guarded(() => parser?.end());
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
