// Finds a whole set-up: first picks, the selection, the picks that all these call for, and marks. Each pile tries its
// choices in turn. A dead end names the piles that are to blame, and the search goes straight back to one of them.
import type { GameCard } from '../game.ts';
import { type CardDemand, shortfall } from '../rule.ts';
import type { Dealer } from './dealer.ts';
import { marksFor } from './marks.ts';
import { type Picking, withPicks } from './picks.ts';
import type { SelectionChoices } from './selection-choices.ts';
import { pilesPassing, rulesDue } from './setup-rules.ts';
import { cardsInUse, causesOf, findStep, MAIN_PILE, passes, type Setup, stepsOf } from './setup.ts';

const MOST_CHOICES = 3000;

export interface Search extends Picking {
  selections: SelectionChoices;
  /** Adds what comes with a selection: shuffled-in cards and chances. */
  accompany: (setup: Setup) => Setup;
}

/** A set-up, or the piles of which one must change for there to be one. */
type Outcome = Setup | Set<string>;

interface Run extends Search {
  choicesLeft: number;
}

/** The piles in the order in which they are dealt. */
export function pilesOf({ game }: Dealer): string[] {
  const picks = (isFirst: boolean): string[] =>
    stepsOf(game, 'pick')
      .filter(({ first = false }) => first === isFirst)
      .map(({ id }) => id);
  return [...picks(true), MAIN_PILE, ...picks(false)];
}

/** `bare` has no cards yet. Null if there is no such set-up, or none was found in a few thousand choices. */
export function findSetup(search: Search, bare: Setup): Setup | null {
  const outcome = fill({ ...search, choicesLeft: MOST_CHOICES }, bare, pilesOf(search.dealer));
  return outcome instanceof Set ? null : outcome;
}

function fill(run: Run, setup: Setup, waiting: string[]): Outcome {
  const { game } = run.dealer;
  const inUse = cardsInUse(game, setup);
  const isCalledFor = (pile: string): boolean => {
    const step = findStep(game, pile);
    return !step || causesOf(game, setup, step, inUse) !== null;
  };
  const pile = waiting.find(isCalledFor);
  if (pile === undefined) return finish(run, setup, inUse);

  const rest = waiting.filter((other) => other !== pile);
  const mayCome = (other: string): boolean => {
    const { when, with: chance } = findStep(game, other) ?? {};
    return (
      isCalledFor(other) ||
      !when ||
      chance !== undefined ||
      pilesPassing(game, when).some((cause) => cause !== other && waiting.includes(cause))
    );
  };
  const due = run.rules.length > 0 ? rulesDue(run.rules, pile, rest.filter(mayCome), inUse) : [];
  const demands = due.map(({ demand }) => demand);
  const step = findStep(game, pile);

  const blamed = new Set<string>();
  for (const next of step
    ? withPicks(run, setup, step, demands, rest)
    : withSelections(run, setup, inUse, demands)) {
    if (run.choicesLeft-- <= 0) return new Set();
    const outcome = fill(run, next, rest);
    if (!(outcome instanceof Set && outcome.has(pile))) return outcome;
    for (const other of outcome) blamed.add(other);
  }

  const changes = game.playbook.changes?.filter((change) => (change.step ?? MAIN_PILE) === pile) ?? [];
  const filters = [...changes.map(({ when }) => when), ...(step?.unless ? [step.unless] : [])];
  // The selection brings the chances, and decides which cards a rule with several choices keeps out.
  const hangsOnSelection =
    Boolean(step?.with ?? step?.without) ||
    run.dealer.request.requirements.some(({ rules }) => rules.some((rule) => rule.length > 1));
  return new Set([
    ...blamed,
    ...due.flatMap(({ piles }) => piles.flat()),
    ...filters.flatMap((filter) => pilesPassing(game, filter)),
    ...pilesHolding(run, setup, step ? [step.when, step.from] : ['kind=main']),
    ...(hangsOnSelection ? [MAIN_PILE] : []),
  ]);
}

function* withSelections(run: Run, setup: Setup, inUse: GameCard[], demands: CardDemand[]): Generator<Setup> {
  for (const cards of run.selections(inUse, demands))
    yield run.accompany({ ...setup, cards: cards.map(({ id }) => id) });
}

function finish(run: Run, dealt: Setup, inUse: GameCard[]): Outcome {
  const { game } = run.dealer;
  const broken = run.rules.find(({ demand }) => shortfall(demand, inUse) > 0);
  if (broken) return new Set(broken.piles.flat());

  let setup = dealt;
  for (const step of stepsOf(game, 'mark')) {
    const { marks, isShort } = marksFor(run.dealer, setup, step, run.earlier, run.spurned);
    if (isShort && !run.isLenient) {
      const supplies = stepsOf(game, 'pick').filter(({ place }) => place === 'supply');
      return new Set([MAIN_PILE, ...supplies.map(({ id }) => id), ...pilesHolding(run, setup, [step.when])]);
    }
    setup = { ...setup, extras: [...setup.extras, ...marks] };
  }
  return setup;
}

/** The piles that hold a card which passes one of the filters. */
function pilesHolding({ dealer: { game } }: Run, setup: Setup, filters: (string | undefined)[]): string[] {
  const pileOf = ({ id }: GameCard): string =>
    setup.extras.find((extra) => extra.id === id && findStep(game, extra.step)?.kind === 'pick')?.step ??
    MAIN_PILE;
  return cardsInUse(game, setup)
    .filter((card) => filters.some((filter) => filter !== undefined && passes(filter)(card)))
    .map(pileOf);
}
