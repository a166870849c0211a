// What a game's own file says about drawing and setting up. All of it is ours, and docs/game-files.md describes it.

export interface Playbook {
  /** What players call a selection, such as `kingdom`. */
  noun: string;
  players: { min: number; max: number };
  switches: Switch[];
  presets: Preset[];
  steps: Step[];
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
export interface Step {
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
}

export const PLAIN_PLAYBOOK: Playbook = {
  noun: 'selection',
  players: { min: 1, max: 8 },
  switches: [],
  presets: [],
  steps: [],
};

/** Whether the user can choose a mode for it. */
export function isAdjustable({ kind, place }: Step): boolean {
  return kind === 'shuffle' || kind === 'chance' || place === 'deck';
}

export function countFor(step: Step, { players: { min } }: Playbook, players: number): number | undefined {
  return step.count?.[Math.max(0, players - min)] ?? step.count?.at(-1);
}
