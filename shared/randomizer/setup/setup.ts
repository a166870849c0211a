import { findCard, type GamePack, type GameCard } from '../game.ts';
import { countFor, isFor, type SetupStep, usualSize } from '../playbook.ts';
import { type CardTest, parseFilter, testOf } from '../rule.ts';

/** One game as it goes on the table. It holds ids alone, so it survives a change of language. */
export interface Setup {
  /** Where the players get them, in the order of their seats. */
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

/** The pile of the main selection. Every other pile has the id of its step. */
export const MAIN_PILE = '';

type Layout = Pick<Setup, 'cards' | 'extras'>;

const tests = new Map<string, CardTest>();

/** The test for one of a step's filters. */
export function passes(filter: string | undefined): CardTest {
  if (filter === undefined) return () => true;
  const test = tests.get(filter) ?? testOf(parseFilter(filter));
  tests.set(filter, test);
  return test;
}

export function stepsOf(game: GamePack, kind: SetupStep['kind']): SetupStep[] {
  return game.playbook.steps.filter((step) => step.kind === kind);
}

export function findStep(game: GamePack, id: string | undefined): SetupStep | undefined {
  return game.playbook.steps.find((step) => step.id === id);
}

export function cardsOf(game: GamePack, ids: readonly string[]): GameCard[] {
  return ids.flatMap((id) => findCard(game, id) ?? []);
}

/** Every card whose set-up applies. */
export function cardsInUse(game: GamePack, layout: Layout): GameCard[] {
  return withExtras(game, layout, ({ kind }) => kind === 'shuffle' || kind === 'pick');
}

/** The ids of the extra cards that lie on the table, rather than somewhere in a deck. */
export function extrasInPlay(game: GamePack, { extras }: Layout): string[] {
  const isLaidOut = ({ kind, place }: SetupStep): boolean =>
    kind === 'shuffle' || (kind === 'pick' && place !== 'deck');
  return withExtras(game, { cards: [], extras }, isLaidOut).map(({ id }) => id);
}

export function supplyOf(game: GamePack, layout: Layout): GameCard[] {
  return withExtras(game, layout, ({ kind, place }) => kind === 'pick' && place === 'supply');
}

/** The cards for whose sake a step applies: none if it always does, and null if it does not. */
export function causesOf(
  game: GamePack,
  layout: Layout,
  step: SetupStep,
  inUse: GameCard[],
): GameCard[] | null {
  const cameUp = (id: string): boolean => layout.extras.some((extra) => extra.step === id);
  if ((step.with && !cameUp(step.with)) || (step.without && cameUp(step.without))) return null;
  if (step.unless && inUse.some(passes(step.unless))) return null;
  if (!step.when) return [];
  const among = step.kind === 'item' && step.place === 'supply' ? supplyOf(game, layout) : inUse;
  const causes = among.filter(passes(step.when));
  return causes.length > 0 ? causes : null;
}

/** A pile's count, or a checklist item's, once the cards in use have changed it. */
export function countOf(
  game: GamePack,
  pile: string,
  players: number,
  inUse: readonly GameCard[],
): number | undefined {
  const { playbook } = game;
  const step = findStep(game, pile);
  let count = step ? countFor(step.count, playbook, players) : usualSize(game, players);
  for (const change of playbook.changes ?? []) {
    if ((change.step ?? MAIN_PILE) !== pile || !isFor(players, change)) continue;
    const causes = inUse.filter(passes(change.when)).length;
    if (causes === 0) continue;
    const before = countFor(change.count, playbook, players) ?? count ?? Number(step?.kind === 'pick');
    count = Math.max(0, before + causes * (change.by ?? 0));
  }
  return count;
}

function withExtras(
  game: GamePack,
  { cards, extras }: Layout,
  counts: (step: SetupStep) => boolean,
): GameCard[] {
  const steps = new Set(game.playbook.steps.filter(counts).map(({ id }) => id));
  return cardsOf(game, [...cards, ...extras.filter(({ step }) => steps.has(step)).map(({ id }) => id)]);
}
