import * as z from 'zod';
import { type Card, fullName } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { fold } from '#shared/core/fold.ts';
import { freshSeed, type Random, seededRandom } from '#shared/core/random.ts';
import { listed } from '#shared/core/words.ts';
import { MOST_PACKS } from '#shared/decks/packs/limits.ts';
import { type Product, productsOf } from '#shared/decks/packs/open.ts';
import { loadCardGame, requireCardGameId } from '../../cards/games.ts';
import { cliCommand, columns } from '../../core/cli-command.ts';
import { refuse } from '../../core/refusal.ts';
import { starterDecks } from '../starters.ts';

export function packsOf(game: CardGame): Product[] {
  return productsOf(game, () => starterDecks(game));
}

export function openPacks(game: CardGame, title: string, count: number, random: Random): Card[][] {
  const packs = packsOf(game);
  const known =
    packs.length > 0
      ? `It has ${listed(
          packs.map((one) => `“${one.title}”`),
          5,
        )}.`
      : 'It has none.';
  const pack =
    packs.find((one) => one.title === title) ??
    packs.find((one) => fold(one.title) === fold(title)) ??
    refuse('not-found', `${game.definition.title} has no pack “${title}”. ${known}`);
  const opened = Array.from({ length: count }, () => pack.open(random));
  if (opened.every(({ length }) => length === 0))
    refuse('empty-pack', `No card of the game fits the pack “${pack.title}”.`);
  return opened;
}

export const packsCommand = cliCommand({
  usage: 'packs <game>',
  summary: 'list a card game’s packs, or open some',
  options: {
    '--open <title>': 'the pack to open',
    '--count <n>': 'how many of it; otherwise one',
    '--seed <n>': 'the same seed gives the same cards',
  },
  input: z.object({
    game: z.string(),
    open: z.string().optional(),
    count: z.coerce.number().int().min(1).max(MOST_PACKS).default(1),
    seed: z.coerce.number().int().nonnegative().optional(),
  }),
  run: ({ open, count, seed = freshSeed(), ...input }, { store }) => {
    const game = loadCardGame(store, requireCardGameId(store, input.game));
    if (open === undefined) {
      const titles = packsOf(game).map(({ title }) => title);
      return {
        json: { packs: titles.map((title) => ({ title })) },
        text: titles.length > 0 ? titles : ['This game has no packs.'],
      };
    }
    const opened = openPacks(game, open, count, seededRandom(seed));
    return {
      json: {
        opened: opened.map((cards) => ({
          cards: cards.map((card) => ({ id: card.id, title: card.title, subtitle: card.subtitle })),
        })),
        seed,
      },
      text: [
        ...opened.flatMap((cards, at) => [
          `Pack ${at + 1}`,
          ...columns(cards.map((card) => ['', game.label(card), fullName(card)])),
          '',
        ]),
        `Seed ${seed}`,
      ],
    };
  },
});
