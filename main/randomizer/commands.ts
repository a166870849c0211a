import * as z from 'zod';
import { fold } from '#shared/core/fold.ts';
import { error } from '#shared/core/problem.ts';
import { freshSeed, seededRandom } from '#shared/core/random.ts';
import { counted, grouped, listed } from '#shared/core/words.ts';
import { type DrawOptions, selectionsOf } from '#shared/randomizer/draw.ts';
import type { Game, GameCard } from '#shared/randomizer/game.ts';
import { boxOf, sortCards } from '#shared/randomizer/sort.ts';
import { cliCommand, columns, commaList, wholeNumber } from '../core/cli-command.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { refuse } from '../core/refusal.ts';
import { readGameAt } from './game-at-path.ts';
import { loadGame, wantedLocale } from './games.ts';
import { tableOf } from './table.ts';

export const commands = [
  cliCommand({
    usage: 'draw <game>',
    summary: 'draw a random selection, such as a Dominion kingdom',
    options: {
      '--expansions <ids>...': 'draw from these; otherwise from those you own, or from all',
      '--size <n>': 'how many cards, if not the game’s own number',
      '--lock <ids>...': 'cards that must be in it',
      '--ban <ids>...': 'cards that must not',
      '--count <n>': 'how many selections to draw',
      '--seed <n>': 'the same seed gives the same draws',
    },
    input: z.object({
      game: z.string(),
      expansions: commaList,
      size: wholeNumber(1, 1_000_000).optional(),
      lock: commaList,
      ban: commaList,
      count: wholeNumber(1, 1_000_000).default(1),
      seed: wholeNumber(0, 2 ** 32 - 1).optional(),
    }),
    run: async (input, context) => {
      const { value: game, problems } = await fromIdOrPath(
        input.game,
        { noun: 'game', kind: 'games' },
        (id) => loadGame(context, id),
        (path) => readGameAt(path, wantedLocale(context)),
      );
      const owned = game.id === input.game ? tableOf(context, game).owned : [];
      const options: DrawOptions = {
        expansions:
          input.expansions.length > 0 ? idsOf(input.expansions, game.expansions, 'expansion') : owned,
        size: input.size ?? game.selectionSize,
        locked: idsOf(input.lock, game.cards, 'card'),
        banned: idsOf(input.ban, game.cards, 'card'),
      };
      const selections = selectionsOf(game, options);
      const possible = selections.possible.toString();
      if (selections.possible === 0n) {
        const problem = error('impossible-draw', whyImpossible(options, selections.available));
        return { json: { possible, draws: [] }, text: [], problems: [...problems, problem], isNo: true };
      }

      const seed = input.seed ?? freshSeed();
      const random = seededRandom(seed);
      const draws = Array.from({ length: input.count }, () =>
        sortCards(selections.draw(random) ?? [], 'price', game, options.expansions),
      );
      return {
        json: {
          possible,
          seed,
          draws: draws.map((cards) => ({
            cards: cards.map(({ id, title, price }) => ({ id, title, price })),
            extras: [],
          })),
        },
        text: [
          ...draws.flatMap((cards) => [...describe(cards, game, options), '']),
          `${grouped(selections.possible)} possible; seed ${seed}`,
        ],
        problems,
      };
    },
  }),
];

/** Takes ids, and also titles where only one thing has that title. */
function idsOf(
  names: readonly string[],
  things: readonly { id: string; title: string }[],
  noun: string,
): string[] {
  const ids = names.map((name) => {
    if (things.some(({ id }) => id === name)) return name;
    const [match, second] = things.filter(({ id, title }) => [fold(id), fold(title)].includes(fold(name)));
    if (match && !second) return match.id;
    const near = things.map(({ id }) => id).filter((id) => fold(id).includes(fold(name).slice(0, 4)));
    const hint = near.length > 0 ? ` Close to it: ${listed(near)}.` : '';
    return refuse('not-found', `The game has no ${noun} “${name}”.${hint}`);
  });
  return [...new Set(ids)];
}

function whyImpossible({ size, locked, banned }: DrawOptions, available: number): string {
  const both = locked.filter((id) => banned.includes(id));
  if (both.length > 0) return `No draw is possible with ${listed(both)} both locked and banned.`;
  if (locked.length > size)
    return `${counted(locked.length, 'locked card')} do not fit in a draw of ${size}.`;
  return `A draw needs ${counted(size, 'card')}, and these options leave ${available}.`;
}

function describe(cards: readonly GameCard[], game: Game, { expansions }: DrawOptions): string[] {
  const boxTitle = (card: GameCard): string =>
    game.expansions.find(({ id }) => id === boxOf(card, expansions))?.title ?? '';
  return columns(cards.map((card) => [card.price, card.title, boxTitle(card)]));
}
