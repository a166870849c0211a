// A collection's cards in a window. They are read once, and after that only those that change.
import { untrack } from 'svelte';
import type { CollectionView } from '#shared/calls/collection.ts';
import type { HeldCard, Size } from '#shared/collection/holding.ts';
import { call, onEvent } from '../core/bridge.ts';
import { afterFrames, FRAMES_TO_FILL_A_LIST } from '../core/frames.ts';
import { Totals } from './totals.svelte.ts';
import { Version } from './version.svelte.ts';

/* eslint-disable svelte/prefer-svelte-reactivity -- a signal for each of 50,000 cards would cost more than it saves */

export interface HeldRow extends HeldCard {
  id: string;
  /** Sorts as the library does. */
  position: string;
}

/** The first page fills the screen at once. The others are small enough to leave the window responsive. */
const [FIRST_PAGE, PAGE] = [100, 2500];
const NONE = { copies: 0, detailed: 0, wanted: 0, forTrade: 0, paid: {}, summary: '' };

export class HeldCards {
  /** Cards that the user has changed in the list, which stay in it until it is asked for again. */
  readonly pinned = new Set<string>();
  readonly #collectionId: string;
  #rows = new Map<string, HeldRow>();
  #inOrder: HeldRow[] | null = null;
  #totals = $state.raw(new Totals());
  #firstSize = $state.raw<Size>();
  #isComplete = $state(false);
  /** Goes up with every change. */
  readonly #version = new Version();
  /** Goes up only when a card that is not pinned enters or leaves a view. */
  readonly #membership = new Version();
  /** Goes up only when a card's words or details change. */
  #detailsVersion = 0;
  #revision: number | null = null;
  #unsaved = 0;
  #edits = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** Make it while a component is being set up. */
  constructor(collectionId: string) {
    this.#collectionId = collectionId;
    this.#update();
    $effect(() => () => (this.#isClosed = true));
    $effect(() =>
      onEvent('changed', ({ topics }) => {
        if (topics === 'all' || topics.includes('collections')) this.#update();
      }),
    );
  }

  /** Undefined until the first cards are there. */
  get size(): Size | undefined {
    return this.#isComplete ? this.#totals.size : this.#firstSize;
  }

  /** Undefined until all cards are there. */
  get totals(): Totals | undefined {
    return this.#isComplete ? this.#totals : undefined;
  }

  get(id: string): HeldRow | undefined {
    this.#version.read();
    return this.#rows.get(id);
  }

  /** By set and number, with the cards that have gone to nought. Reading it follows membership, and not each count. */
  all(): { ids: string[]; row: (id: string) => HeldRow | undefined } {
    this.#membership.read();
    this.#inOrder ??= [...this.#rows.values()].sort((a, b) => (a.position < b.position ? -1 : 1));
    return { ids: this.#inOrder.map(({ id }) => id), row: (id) => this.#rows.get(id) };
  }

  /** Remembers what `work` makes of the cards until they change in this way. Its caller does not follow the changes. */
  cached<T>(until: 'counts' | 'details', work: () => T): () => T {
    let last: { version: number; value: T } | undefined;
    return () =>
      untrack(() => {
        const version = until === 'counts' ? this.#version.read() : this.#detailsVersion;
        if (last?.version !== version) last = { version, value: work() };
        return last.value;
      });
  }

  /** Shows a change at once while main saves it. */
  async change(
    id: string,
    expected: Partial<HeldCard> & Pick<HeldCard, 'words'>,
    saving: Promise<unknown>,
  ): Promise<void> {
    const before = this.#rows.get(id);
    this.pinned.add(id);
    this.#put(id, { ...NONE, ...before, ...expected });
    this.#edits++;
    this.#unsaved++;
    try {
      await saving;
    } catch (failure) {
      this.#revision = null;
      throw failure;
    } finally {
      this.#unsaved--;
      this.#update();
    }
  }

  #update(): void {
    const next = this.#queue.then(async () => {
      if (this.#unsaved > 0 || this.#isClosed) return;
      if (this.#revision === null || !(await this.#readChanges(this.#revision))) await this.#readAll();
    });
    // The queue goes on after a failure, which is shown as any other call's is.
    this.#queue = next.catch(() => undefined);
    void next.then(() => undefined);
  }

  /** False if too much has changed. */
  async #readChanges(since: number): Promise<boolean> {
    const edits = this.#edits;
    const changes = await call('collection:changes', { collectionId: this.#collectionId, since });
    if (!changes) return false;
    // An answer that is older than the user's last click would take that back for a moment.
    if (edits !== this.#edits) return true;
    for (const [id, card] of changes.cards) {
      const words = (card ?? this.#rows.get(id))?.words;
      if (words) this.#put(id, card ?? { ...NONE, words });
    }
    this.#revision = changes.revision;
    return true;
  }

  async #readAll(): Promise<void> {
    const collectionId = this.#collectionId;
    const isFirst = this.#firstSize === undefined;
    // The first reading shows as it comes, and a later one all at once.
    const [rows, totals] = isFirst ? [this.#rows, this.#totals] : [new Map<string, HeldRow>(), new Totals()];
    let revision: number | undefined;
    for (let after: string | null = ''; after !== null && !this.#isClosed;) {
      const limit: number = after === '' ? FIRST_PAGE : PAGE;
      const [page, size]: [CollectionView, Size | false] = await Promise.all([
        call('collection:view', { collectionId, after, limit }),
        after === '' && call('collection:size', { collectionId }),
      ]);
      for (const [id, card] of Object.entries(page.held)) putRow(rows, totals, toRow(id, card));
      if (size) this.#firstSize = size;
      if (size && isFirst) this.#changedAll();
      revision ??= page.revision;
      if (size && page.next !== null) await afterFrames(FRAMES_TO_FILL_A_LIST);
      after = page.next;
    }
    [this.#rows, this.#totals, this.#revision, this.#isComplete] = [rows, totals, revision ?? null, true];
    this.pinned.clear();
    this.#changedAll();
    this.#update();
  }

  #changedAll(): void {
    this.#inOrder = null;
    this.#version.raise();
    this.#detailsVersion++;
    this.#membership.raise();
  }

  #put(id: string, card: HeldCard): void {
    const [before, row] = [this.#rows.get(id), toRow(id, card)];
    putRow(this.#rows, this.#totals, row);
    if (before?.position !== row.position) this.#inOrder = null;
    if (detailsOf(before) !== detailsOf(row)) this.#detailsVersion++;
    if (!this.pinned.has(id) && viewsOf(before) !== viewsOf(row)) this.#membership.raise();
    this.#version.raise();
  }
}

function putRow(rows: Map<string, HeldRow>, totals: Totals, row: HeldRow): void {
  totals.replace(rows.get(row.id), row);
  rows.set(row.id, row);
}

function toRow(id: string, card: HeldCard): HeldRow {
  const { name, set, number } = card.words;
  const position = [set, String(parseInt(number) || 0).padStart(9, '0') + name, id].join('\x01');
  return { ...card, id, position };
}

function detailsOf(row: HeldRow | undefined): string {
  return [row?.position, row?.words.code, row?.summary].join('\n');
}

function viewsOf(card: HeldCard | undefined): string {
  return [card?.copies, card?.wanted, card?.forTrade].map(Boolean).join();
}
