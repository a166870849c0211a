// When a request allows no selection: a smallest set of its options that allows none.
import { seededRandom } from '../core/random.ts';
import { counted, listed } from '../core/words.ts';
import { TooLarge } from './count/tracker.ts';
import { available, type DrawRequest, type Requirement, selectionsOf, settleExpansions } from './draw.ts';
import { findCard, type GamePack } from './game.ts';
import { holds } from './rule.ts';

/** With these used up, the set named is still one from which nothing can be left out. */
const MOST_COUNTS = 400;
const MOST_SUBSETS = 200_000;

export type Option =
  | { kind: 'expansions' }
  | { kind: 'from' }
  | { kind: 'lock' | 'ban'; id: string }
  | { kind: 'requirement'; requirement: Requirement };

export function optionsOf(request: DrawRequest): Option[] {
  return [
    ...request.requirements.map((requirement) => ({ kind: 'requirement', requirement }) as const),
    ...request.locked.map((id) => ({ kind: 'lock', id }) as const),
    ...request.banned.map((id) => ({ kind: 'ban', id }) as const),
    ...(request.from === null ? [] : [{ kind: 'from' } as const]),
    { kind: 'expansions' },
  ];
}

/** The request with only some of its options. Without `expansions`, every card of the game is there to draw. */
export function restrictedTo(game: GamePack, request: DrawRequest, options: readonly Option[]): DrawRequest {
  const has = (kind: Option['kind']): boolean => options.some((option) => option.kind === kind);
  const ids = (kind: 'lock' | 'ban'): string[] =>
    options.flatMap((option) => (option.kind === kind ? option.id : []));
  return {
    size: request.size,
    expansions: has('expansions') ? request.expansions : game.expansions.map(({ id }) => id),
    missing: has('expansions') ? request.missing : [],
    from: has('from') ? request.from : null,
    locked: ids('lock'),
    banned: ids('ban'),
    setupRequirements: [],
    requirements: options.flatMap((option) => (option.kind === 'requirement' ? option.requirement : [])),
  };
}

/** Only for a request that allows no selection. Empty if the game itself has too few cards. */
export function findConflict(game: GamePack, request: DrawRequest): Option[] {
  const options = optionsOf(request);
  const random = seededRandom(0);
  /** For each selection met on the way, the options that it breaks. A conflict has one of each. */
  const broken: Set<Option>[] = [];
  let counts = 0;

  const conflicts = (some: readonly Option[]): boolean => {
    counts++;
    try {
      const settled = settleExpansions(game, restrictedTo(game, request, some), random);
      const cards = settled && selectionsOf(game, settled).draw(random);
      if (!cards) return true;
      const keeps = (option: Option): boolean => {
        if (option.kind === 'requirement')
          return option.requirement.rules.every((rule) => holds(rule, cards));
        if (option.kind === 'lock') return cards.some(({ id }) => id === option.id);
        if (option.kind === 'ban') return !cards.some(({ id }) => id === option.id);
        return (
          option.kind === 'expansions' && available(cards, { ...request, banned: [] }).length === cards.length
        );
      };
      broken.push(new Set(options.filter((option) => !keeps(option))));
    } catch (failure) {
      if (!(failure instanceof TooLarge)) throw failure;
    }
    return false;
  };

  const minimal = shrink(options, conflicts);
  let subsets = 0;
  counts = 0;
  for (let size = 1; size < minimal.length; size++) {
    for (const subset of subsetsOf(options, size)) {
      if (++subsets > MOST_SUBSETS || counts > MOST_COUNTS) return minimal;
      if (broken.every((set) => subset.some((option) => set.has(option))) && conflicts(subset)) return subset;
    }
  }
  return minimal;
}

/** Leaves out runs of options, ever shorter, for as long as the rest still conflicts. */
function shrink(options: Option[], conflicts: (some: Option[]) => boolean): Option[] {
  let kept = options;
  for (let run = Math.ceil(kept.length / 2); ; run = Math.ceil(run / 2)) {
    const before = kept.length;
    for (let at = 0; at < kept.length;) {
      const rest = kept.toSpliced(at, run);
      if (conflicts(rest)) kept = rest;
      else at += run;
    }
    if (run === 1 && kept.length === before) return kept;
  }
}

function* subsetsOf<Item>(items: readonly Item[], size: number, from = 0): Generator<Item[]> {
  if (size === 0) yield [];
  for (let at = from; size > 0 && at <= items.length - size; at++) {
    for (const rest of subsetsOf(items, size - 1, at + 1)) yield [items[at] as Item, ...rest];
  }
}

/** Why a request allows no selection, as a sentence or two. */
export function explainConflict(game: GamePack, request: DrawRequest): string {
  const conflict = findConflict(game, request);
  const needs = `A draw needs ${counted(request.size, 'card')}`;
  if (conflict.length === 0) return `${needs}, and the game has ${game.cards.length}.`;
  if (conflict.every(({ kind }) => kind === 'expansions')) {
    const have = available(game.cards, { ...request, banned: [] }).length;
    return `${needs}, and the chosen expansions have ${have}.`;
  }
  const names = conflict.map((option) => {
    if (option.kind === 'requirement') return `“${option.requirement.title}”`;
    if (option.kind === 'expansions') return 'the chosen expansions';
    if (option.kind === 'from') return `drawing from ${counted(request.from ?? 0, 'expansion')}`;
    return `the ${option.kind} on ${findCard(game, option.id)?.title ?? option.id}`;
  });
  const together = names.length > 1 ? ' together' : '';
  return `No draw of ${counted(request.size, 'card')} fits ${listed(names, 12)}${together}.`;
}

export const TOO_LARGE =
  'These rules overlap in too many ways to count every selection, and without the count a draw would not be fair. Take out a rule, or use fewer expansions.';
