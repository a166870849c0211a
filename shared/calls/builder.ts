// What the builder does beyond editing a deck: a game's rules, its packs, and proxies.
import * as z from 'zod';
import type { DeckRule } from '../cards/rules.ts';
import { MOST_PACKS } from '../decks/packs/limits.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';

const inGame = z.object({ cardGameId: z.string() });
const words = z.array(z.string());
const bound = z.number().nullable();
const counted = { zones: words, min: bound, max: bound };

const rule: z.ZodType<DeckRule, DeckRule> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('size'), ...counted }),
  z.object({ kind: z.literal('equal'), zones: words }),
  z.object({ kind: z.literal('copies'), max: bound, column: z.string(), except: z.string() }),
  z.object({ kind: z.literal(['banned', 'restricted', 'allowed']), cards: words }),
  z.object({ kind: z.literal('count'), search: z.string(), ...counted }),
  z.object({ kind: z.literal('sum'), column: z.string(), ...counted }),
  z.object({ kind: z.literal('within'), column: z.string(), zones: words }),
]);

const format = z.object({
  code: z.string().min(1),
  name: z.string().trim().min(1),
  sets: words,
  rules: z.array(rule).max(100),
  basedOn: z.string().optional(),
  isSealed: z.boolean().optional(),
});

const proxies = z.object({
  deckId: z.string(),
  cards: z.array(z.object({ id: z.string(), quantity: z.int().positive() })),
  paper: z.enum(['a4', 'letter']),
  /** Without them, and for a card that has none, a proxy is its text. */
  usesPictures: z.boolean(),
});

export const builderCalls = {
  /** Both are steps of Undo, in the scope `deck-rules/GAME`. Dropping a game's own format brings back its rules. */
  'builder:put-format': call(inGame.extend({ format, run: z.string().optional() })).returns(),
  'builder:drop-format': call(inGame.extend({ code: z.string() })).returns(),

  'builder:packs': call(inGame).returns<string[]>(),
  /** Opens packs, and makes an empty deck that can be built from their cards alone. */
  'builder:open-sealed': call(
    inGame.extend({
      packs: z
        .array(z.object({ title: z.string(), count: z.int().min(1).max(MOST_PACKS) }))
        .min(1)
        .max(20),
      seed: z.int().nonnegative(),
    }),
  ).returns(),

  'builder:save-proxies': call(proxies).returns<Written | null>(),
  'builder:print-proxies': call(proxies).returns(),
  'builder:print-list': call(z.object({ deckId: z.string() })).returns(),
};
