import type { CardLookup } from '#shared/collection/card-lookup.ts';
import type { HeldCard, Size } from '#shared/collection/holding.ts';
import type { Amounts } from '#shared/collection/price.ts';
import { Version } from './version.svelte.ts';

/* eslint-disable svelte/prefer-svelte-reactivity -- one signal stands for all of it */

type Row = HeldCard & { id: string };

/** How many cards of each set are owned, and how many that the catalogue lacks. */
export interface SetCounts {
  /** Without the printings that a set is complete without. The key for all sets together is null. */
  owned: Map<string | null, number>;
  typed: number;
}

/** A collection's sums, kept up card by card so that a click costs the same in a collection of any size. */
export class Totals {
  readonly #version = new Version();
  readonly #size = { copies: 0, cards: 0 };
  readonly #paid: Amounts = {};
  readonly #rows = new Map<string, Row>();
  #sets: (SetCounts & { lookup: CardLookup }) | undefined;

  get size(): Size {
    this.#version.read();
    return { ...this.#size };
  }

  get paid(): Amounts {
    this.#version.read();
    return Object.fromEntries(Object.entries(this.#paid).filter(([, amount]) => amount > 0));
  }

  bySet(lookup: CardLookup): SetCounts {
    this.#version.read();
    if (this.#sets?.lookup !== lookup) {
      this.#sets = { lookup, owned: new Map(), typed: 0 };
      for (const row of this.#rows.values()) this.#countInSets(row, 1);
    }
    return { owned: this.#sets.owned, typed: this.#sets.typed };
  }

  replace(before: Row | undefined, after: Row): void {
    if (before) this.#count(before, -1);
    this.#count(after, 1);
    this.#rows.set(after.id, after);
    this.#version.raise();
  }

  #count(row: Row, sign: number): void {
    this.#size.copies += sign * row.copies;
    if (row.copies > 0) this.#size.cards += sign;
    for (const [currency, amount] of Object.entries(row.paid))
      this.#paid[currency] = (this.#paid[currency] ?? 0) + sign * amount;
    this.#countInSets(row, sign);
  }

  #countInSets({ id, copies, wanted }: Row, sign: number): void {
    if (!this.#sets) return;
    const { lookup, owned } = this.#sets;
    const card = lookup.card(id);
    if (!card && copies + wanted > 0) this.#sets.typed += sign;
    if (!card || card.isExtra || copies === 0) return;
    for (const set of [null, ...card.sets]) owned.set(set, (owned.get(set) ?? 0) + sign);
  }
}
