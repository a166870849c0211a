// What a game's own file says about drawing and setting up. All of it is ours, and docs/reference/game-files.md describes it.
import { priceRange } from './rule.ts';

export interface Playbook {
  /** What players call a selection, such as `kingdom`. */
  noun: string;
  players: { min: number; max: number };
  switches: Switch[];
  presets: Preset[];
  steps: SetupStep[];
  /** The size of the selection by the number of players, in place of the game's one size. */
  sizes?: number[];
  /** How many cards of the selection each player gets. */
  each?: number;
  /** What a card's price stands for, such as `Reach`. */
  priceName?: string;
  cooperative?: true;
  /** The game's number at BoardGameGeek, by which imported plays find it. */
  bggId?: number;
  conditions?: Condition[];
  changes?: CountChange[];
  turnDecks?: TurnDeck[];
}

/** A rule of the game itself, which every set-up keeps. */
export interface Condition {
  title: string;
  /** It applies only if a card in use passes. */
  when?: string;
  /** A number or a range, such as `2..5`. */
  players?: string;
  rule: string;
}

/** A card in use changes how many cards are dealt, or the number on a line of the checklist. */
export interface CountChange {
  when: string;
  players?: string;
  /** Without one, it is the size of the selection that changes. */
  step?: string;
  /** The new count, by the number of players. */
  count?: number[];
  /** Added once for each card that passes `when`. */
  by?: number;
}

/** Cards that are shuffled and turned one by one, to say whose turn it is. */
export interface TurnDeck {
  players?: string;
  cards: string[];
}

/** Rules under a name that players know. */
export interface Switch {
  id: string;
  title: string;
  /** Of the switches with one group, only one is on. The group is also their heading. */
  group?: string;
  /** On until the user says otherwise. */
  on?: true;
  rules: string[];
}

export interface Preset {
  title: string;
  switches: string[];
  rules: string[];
}

export const STEP_KINDS = ['shuffle', 'pick', 'mark', 'chance', 'item'] as const;

/** One part of a set-up. `when`, `unless` and `from` are filters in the notation of rules. */
export interface SetupStep {
  /**
   * shuffle: cards mixed in with the main ones. pick: unused cards. mark: a pile of the supply.
   * chance: in use if a random main card passes `when`. item: a line of the checklist.
   */
  kind: (typeof STEP_KINDS)[number];
  id: string;
  title: string;
  /** It applies if a card in use passes. */
  when?: string;
  unless?: string;
  from?: string;
  /** A rule that the shuffled-in cards keep. */
  limit?: string;
  /** By the number of players, from the fewest on. The last stands for any more. */
  count?: number[];
  /** Where picks go; for an item, where `when` looks. A deck may come out smaller than its count. */
  place?: 'supply' | 'deck';
  /** An item that is a pile too, and may be marked. */
  also?: string;
  /** A chance that must, or must not, have come up. */
  with?: string;
  without?: string;
  /** A pick that is made before the selection, and so may change it. */
  first?: true;
  /** What its picks are in the log of plays: one for each player, or what they all played. */
  logs?: 'role' | 'scenario';
}

export const PLAIN_PLAYBOOK: Playbook = {
  noun: 'selection',
  players: { min: 1, max: 8 },
  switches: [],
  presets: [],
  steps: [],
};

/** Whether the user can choose a mode for it. */
export function isAdjustable({ kind, place }: SetupStep): boolean {
  return kind === 'shuffle' || kind === 'chance' || place === 'deck';
}

/** `counts` begins with the fewest players, and its last stands for any more. */
export function countFor(
  counts: readonly number[] | undefined,
  { players: { min } }: Pick<Playbook, 'players'>,
  players: number,
): number | undefined {
  return counts?.[Math.max(0, players - min)] ?? counts?.at(-1);
}

/** The size of a selection, before any card changes it. */
export function usualSize(game: { selectionSize: number; playbook: Playbook }, players: number): number {
  return countFor(game.playbook.sizes, game.playbook, players) ?? game.selectionSize;
}

export function isFor(players: number, part: { players?: string }): boolean {
  const [from, to] = priceRange(part.players ?? '') ?? [0, 0];
  return from <= players && players <= to;
}
