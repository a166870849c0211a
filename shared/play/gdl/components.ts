interface Visit<T> {
  node: T;
  order: number;
  low: number;
  rest: Iterator<T>;
}

/**
 * The strongly connected components that can be reached from `roots`, each after all that it leads to.
 * This is Tarjan's algorithm with a stack of its own, because chains of rules can be very long.
 */
export function components<T>(roots: Iterable<T>, successors: (node: T) => Iterable<T>): T[][] {
  const found: T[][] = [];
  const orders = new Map<T, number>();
  const waiting: T[] = [];
  const path: Visit<T>[] = [];
  const enter = (node: T): void => {
    const order = waiting.push(node) - 1;
    orders.set(node, order);
    path.push({ node, order, low: order, rest: successors(node)[Symbol.iterator]() });
  };

  for (const root of roots) {
    if (!orders.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const step = visit.rest.next();
      if (!step.done) {
        const order = orders.get(step.value);
        if (order === undefined) enter(step.value);
        else visit.low = Math.min(visit.low, order);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.low = Math.min(parent.low, visit.low);
      if (visit.low < visit.order) continue;
      const component = waiting.splice(visit.order).reverse();
      for (const node of component) orders.set(node, Infinity);
      found.push(component);
    }
  }
  return found;
}
