// What a game's fields mean to a search: their names, the filters and the orders.
import { fold } from '../../core/fold.ts';
import { remembering } from '../../core/remember.ts';
import type { CardGame } from '../card-game.ts';
import type { Field, FieldRole } from '../definition.ts';

/** These mean the same in every game, unless it has a field of that name. */
const ROLE_NAMES = new Map<string, FieldRole>([
  ['set', 'set'],
  ['s', 'set'],
  ['type', 'type'],
  ['t', 'type'],
  ['cost', 'cost'],
  ['rarity', 'rarity'],
  ['r', 'rarity'],
  ['number', 'number'],
  ['text', 'text'],
  ['lore', 'flavor'],
  ['flavor', 'flavor'],
]);

/** Folded, but R+ must not turn into R. */
const keyOf = remembering((value) => fold(value) + (/^[a-z]\+$/i.test(value) ? '+' : ''));

export function fieldNamed(game: CardGame, name: string): Field | undefined {
  const role = ROLE_NAMES.get(name);
  const field = game.fieldByKey(name) ?? (role && game.field(role));
  return field && isPicture(field) ? undefined : field;
}

/** Addresses of pictures are not sent to a window, and cannot be searched. */
export function isPicture({ role }: Field): boolean {
  return role === 'picture' || role === 'backPicture';
}

export function searchableFields({ definition }: CardGame): Field[] {
  return definition.fields.filter((field) => !isPicture(field) && field.role !== 'name');
}

/** Those with few enough values to choose among. */
export function filterFields(game: CardGame): Field[] {
  return searchableFields(game).filter(({ kind }) => kind !== 'text');
}

/** The four filters that are always in view, in the game's own order. */
export function quickFilters(game: CardGame, withoutRoles: readonly string[] = []): Field[] {
  const fields = filterFields(game).filter(({ role }) => !role || !withoutRoles.includes(role));
  const main = fields.filter(({ role }) => role === 'faction' || role === 'type' || role === 'set');
  const others = fields.filter((field) => !main.includes(field));
  const isBetter = ({ role, key }: Field): boolean => key === 'side' || role === 'rarity';
  const chosen = [
    ...main,
    ...others.filter(isBetter),
    ...others.filter((field) => field.kind === 'choice' && !isBetter(field)),
  ].slice(0, 4);
  return fields.filter((field) => chosen.includes(field));
}

/** Besides `name`, by which any game sorts. */
export function sortableFields(game: CardGame): Field[] {
  return filterFields(game).filter(({ kind, role }) => kind === 'number' || (kind === 'choice' && role));
}

/** The candidates that are named exactly by what was typed, or else in full, or else by the beginning of a word. */
export function pick<T>(typed: string, candidates: readonly T[], namesOf: (candidate: T) => string[]): T[] {
  const wanted = keyOf(typed);
  const [joined, beginning] = [wanted.replaceAll(' ', ''), ` ${wanted}`];
  const tests = [
    (name: string): boolean => name === typed,
    (name: string): boolean => wanted !== '' && keyOf(name).replaceAll(' ', '') === joined,
    (name: string): boolean => wanted !== '' && ` ${keyOf(name)}`.includes(beginning),
  ];
  for (const test of tests) {
    const picked = candidates.filter((candidate) => namesOf(candidate).some(test));
    if (picked.length > 0) return picked;
  }
  return [];
}
