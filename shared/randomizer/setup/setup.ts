import { findCard, type Game, type GameCard } from '../game.ts';
import type { Step } from '../playbook.ts';
import { type CardTest, parseFilter, testOf } from '../rule.ts';

/** One game as it goes on the table. It holds ids alone, so it survives a change of language. */
export interface Setup {
  cards: string[];
  extras: Extra[];
  /** The expansions that it was drawn from. Empty if that is not known. */
  expansions: string[];
  /** For each chance, the main card that decided it. */
  tested: Partial<Record<string, string>>;
  players: number;
  /** The seat that begins, from 1. */
  first: number;
}

/** What a step of the playbook added. */
export interface Extra {
  step: string;
  /** A card; or a step, for a chance and for a marked item. */
  id: string;
  /** The card that brought it. */
  by?: string;
}

type Layout = Pick<Setup, 'cards' | 'extras'>;

const tests = new Map<string, CardTest>();

/** The test for one of a step's filters. */
export function passes(filter: string | undefined): CardTest {
  if (filter === undefined) return () => true;
  const test = tests.get(filter) ?? testOf(parseFilter(filter));
  tests.set(filter, test);
  return test;
}

export function stepsOf(game: Game, kind: Step['kind']): Step[] {
  return game.playbook.steps.filter((step) => step.kind === kind);
}

export function findStep(game: Game, id: string | undefined): Step | undefined {
  return game.playbook.steps.find((step) => step.id === id);
}

export function cardsOf(game: Game, ids: readonly string[]): GameCard[] {
  return ids.flatMap((id) => findCard(game, id) ?? []);
}

/** Every card whose set-up applies. */
export function cardsInUse(game: Game, layout: Layout): GameCard[] {
  return withExtras(game, layout, ({ kind }) => kind === 'shuffle' || kind === 'pick');
}

/** The ids of the extra cards that lie on the table, rather than somewhere in a deck. */
export function extrasInPlay(game: Game, { extras }: Layout): string[] {
  const isLaidOut = ({ kind, place }: Step): boolean =>
    kind === 'shuffle' || (kind === 'pick' && place !== 'deck');
  return withExtras(game, { cards: [], extras }, isLaidOut).map(({ id }) => id);
}

export function supplyOf(game: Game, layout: Layout): GameCard[] {
  return withExtras(game, layout, ({ kind, place }) => kind === 'pick' && place === 'supply');
}

/** The cards for whose sake a step applies: none if it always does, and null if it does not. */
export function causesOf(game: Game, layout: Layout, step: Step, inUse: GameCard[]): GameCard[] | null {
  const cameUp = (id: string): boolean => layout.extras.some((extra) => extra.step === id);
  if ((step.with && !cameUp(step.with)) || (step.without && cameUp(step.without))) return null;
  if (step.unless && inUse.some(passes(step.unless))) return null;
  if (!step.when) return [];
  const among = step.kind === 'item' && step.place === 'supply' ? supplyOf(game, layout) : inUse;
  const causes = among.filter(passes(step.when));
  return causes.length > 0 ? causes : null;
}

function withExtras(game: Game, { cards, extras }: Layout, counts: (step: Step) => boolean): GameCard[] {
  const steps = new Set(game.playbook.steps.filter(counts).map(({ id }) => id));
  return cardsOf(game, [...cards, ...extras.filter(({ step }) => steps.has(step)).map(({ id }) => id)]);
}
