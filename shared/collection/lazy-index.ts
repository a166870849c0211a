/** Items by their keys. It is made when it is first asked, since most uses of a large catalogue need few of its indexes. */
export class LazyIndex<Item> {
  readonly #items: readonly Item[];
  readonly #keysOf: (item: Item) => string[];
  #byKey: Map<string, Item[]> | undefined;

  constructor(items: readonly Item[], keysOf: (item: Item) => string[]) {
    this.#items = items;
    this.#keysOf = keysOf;
  }

  get(key: string): readonly Item[] | undefined {
    return (this.#byKey ??= this.#build()).get(key);
  }

  #build(): Map<string, Item[]> {
    const byKey = new Map<string, Item[]>();
    for (const item of this.#items) {
      for (const key of this.#keysOf(item)) {
        const alike = byKey.get(key);
        if (!alike && key) byKey.set(key, [item]);
        else if (alike?.at(-1) !== item) alike?.push(item);
      }
    }
    return byKey;
  }
}
