// A set-up in words, for the screen, the clipboard and the command line.
import { findCard, type GamePack, type GameCard } from '../game.ts';
import type { SetupStep } from '../playbook.ts';
import { boxOf } from '../sort.ts';
import { faultsOf } from './faults.ts';
import {
  cardsInUse,
  cardsOf,
  causesOf,
  countOf,
  type Extra,
  findStep,
  type Setup,
  stepsOf,
} from './setup.ts';

export interface ShownCard {
  id: string;
  title: string;
  price: string;
  types: string[];
  /** The title of the expansion to fetch it from, and that expansion's place in the list. */
  box: string;
  boxIndex: number;
  /** The player who gets it, from 1. */
  seat?: number;
}

export interface ShownExtra extends ShownCard {
  step: string;
  kind: SetupStep['kind'] | 'deck';
  /** `event`, `bane`. */
  role: string;
  /** `Event`, `Bane`. */
  label: string;
  by: { id: string; title: string } | null;
  /** Locking a main card would put it in the selection, so only the others can be locked as extras. */
  lockable: boolean;
  /** Another card has its title, so only the box tells which is meant. */
  hasNamesake: boolean;
}

export interface ChecklistItem {
  id: string;
  title: string;
  count: number | null;
  /** The titles of the cards that call for it. */
  causes: string[];
}

export interface ShownSetup {
  cards: ShownCard[];
  extras: ShownExtra[];
  checklist: ChecklistItem[];
  /** What is called for and has no candidate. */
  warnings: string[];
  players: number;
  first: number;
}

/** `owned` settles which edition a card is fetched from. */
export function showSetup(game: GamePack, setup: Setup, owned: readonly string[]): ShownSetup {
  const showCard = (card: GameCard): ShownCard => {
    const boxId = boxOf(card, setup.expansions, owned);
    const boxIndex = game.expansions.findIndex(({ id }) => id === boxId);
    const { id, title, price, types } = card;
    return { id, title, price, types, box: game.expansions[boxIndex]?.title ?? '', boxIndex };
  };

  const showExtra = (step: SetupStep, { id, by }: Extra): ShownExtra => {
    const card = step.kind === 'chance' ? undefined : findCard(game, id);
    const cause = by === undefined ? undefined : findCard(game, by);
    const isShuffled = step.kind === 'shuffle' && card;
    return {
      ...(card
        ? showCard(card)
        : { id, title: findStep(game, id)?.title ?? id, price: '', types: [], box: '', boxIndex: -1 }),
      step: step.id,
      kind: step.place === 'deck' ? 'deck' : step.kind,
      role: isShuffled ? card.kind : step.id,
      label: isShuffled ? (card.types[0] ?? step.title) : step.title,
      by: cause ? { id: cause.id, title: cause.title } : null,
      lockable: card !== undefined && card.kind !== 'main',
      hasNamesake:
        card !== undefined && game.extras.some((other) => other.title === card.title && other !== card),
    };
  };

  const seatAt = (place: number, each = 0): { seat?: number } =>
    place < each * setup.players ? { seat: 1 + Math.floor(place / each) } : {};

  const inUse = cardsInUse(game, setup);
  const checklist = stepsOf(game, 'item').flatMap((step) => {
    const causes = causesOf(game, setup, step, inUse)?.map(({ title }) => title);
    const count = countOf(game, step.id, setup.players, inUse) ?? null;
    return causes && count !== 0 ? { id: step.id, title: step.title, count, causes } : [];
  });

  return {
    cards: cardsOf(game, setup.cards).map((card, place) => ({
      ...showCard(card),
      ...seatAt(place, game.playbook.each),
    })),
    extras: game.playbook.steps.flatMap((step) =>
      setup.extras
        .filter((extra) => extra.step === step.id)
        .map((extra, place) => ({
          ...showExtra(step, extra),
          ...seatAt(place, Number(step.logs === 'role')),
        })),
    ),
    checklist,
    warnings: faultsOf(game, setup),
    players: setup.players,
    first: setup.first,
  };
}

/** `Bane`, `Trait pile for Cheap`. */
export function captionOf({ kind, label, by }: ShownExtra): string {
  if (kind === 'chance') return 'Also';
  return kind === 'mark' && by ? `${label} for ${by.title}` : label;
}
