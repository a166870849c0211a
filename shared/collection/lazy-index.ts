const ITEMS_AT_A_TIME = 500;

/** Items by their keys. It is made when it is first asked, since most uses of a large catalogue need few of its indexes. */
export class LazyIndex<Item> {
  readonly #items: readonly Item[];
  readonly #keysOf: (item: Item) => string[];
  readonly #byKey = new Map<string, Item[]>();
  #done = 0;

  constructor(items: readonly Item[], keysOf: (item: Item) => string[]) {
    this.#items = items;
    this.#keysOf = keysOf;
  }

  get(key: string): readonly Item[] | undefined {
    while (this.prepareMore());
    return this.#byKey.get(key);
  }

  /** Makes a small part of it. False if there was nothing left to do. */
  prepareMore(): boolean {
    if (this.#done >= this.#items.length) return false;
    for (const item of this.#items.slice(this.#done, (this.#done += ITEMS_AT_A_TIME))) {
      for (const key of this.#keysOf(item)) {
        const alike = this.#byKey.get(key);
        if (!alike && key) this.#byKey.set(key, [item]);
        else if (alike?.at(-1) !== item) alike?.push(item);
      }
    }
    return true;
  }
}
