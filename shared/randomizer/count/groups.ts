// Items that no rule can tell apart form a group. Counting goes over groups, so its cost hardly grows with the items.

/** How many of the chosen items may pass a test. */
export interface Limit<Item> {
  /** What the test looks at. Limits on one field tend to exclude each other, which makes them cheap. */
  field: string;
  test: (item: Item) => boolean;
  min: number;
  max: number;
  /** What an item adds, where the limit is on a sum and not on a number of items. */
  weight?: (item: Item) => number;
}

/** It holds if any of its limits does. */
export type Demand<Item> = readonly Limit<Item>[];

export interface Group<Item> {
  items: Item[];
  /** The limits whose test these items pass. */
  passes: Set<Limit<Item>>;
}

/** `free` has the items that pass no test. The groups are in an order that is cheap to count in. */
export function groupItems<Item>(
  pool: readonly Item[],
  demands: readonly Demand<Item>[],
  size: number,
): { free: Item[]; groups: Group<Item>[] } {
  const limits = demands.flat();
  const bySignature = Map.groupBy(pool, (item) => {
    let signature = '';
    for (const [index, { test, weight }] of limits.entries()) {
      if (test(item)) signature += `${index}:${weight?.(item) ?? 1} `;
    }
    return signature;
  });
  const free = bySignature.get('') ?? [];
  bySignature.delete('');
  const groups = [...bySignature.values()].map((items) => ({
    items,
    passes: new Set(limits.filter(({ test }) => test(items[0] as Item))),
  }));

  // A demand costs nothing before its first group and after its last, so its groups should stand together.
  const fields = [...new Set(limits.map(({ field }) => field))].sort();
  const orders = fields.map((lead) => {
    const rank = ({ field }: Limit<Item>): number => (field === lead ? -1 : fields.indexOf(field));
    const order = sortBy(
      groups,
      limits.toSorted((a, b) => rank(a) - rank(b)),
    );
    return { order, cost: estimateStates(order, demands, size) };
  });
  return { free, groups: orders.sort((a, b) => a.cost - b.cost)[0]?.order ?? [] };
}

/** The count from which on a limit cannot tell more items from fewer. */
export function reachOf({ min, max, weight }: Limit<never>, size: number): number {
  if (weight) return size;
  return Math.max(0, Math.min(size, max < size ? max + 1 : min));
}

function sortBy<Item>(groups: readonly Group<Item>[], limits: readonly Limit<Item>[]): Group<Item>[] {
  return groups
    .map((group) => ({ group, key: limits.map((limit) => (group.passes.has(limit) ? 'a' : 'b')).join('') }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ group }) => group);
}

function estimateStates<Item>(
  order: readonly Group<Item>[],
  demands: readonly Demand<Item>[],
  size: number,
): number {
  const states = new Float64Array(order.length).fill(1);
  for (const demand of demands) {
    const touches = ({ passes }: Group<Item>): boolean => demand.some((limit) => passes.has(limit));
    const width = demand.reduce((product, limit) => product * (reachOf(limit, size) + 1), 1);
    const last = order.findLastIndex(touches);
    for (let at = order.findIndex(touches); at < last; at++) states[at] = (states[at] ?? 1) * width;
  }
  return states.reduce((total, count) => total + count, 0);
}
