/** Arana's Graph: nodes with a label, data of the application's own, and a list of their edges. */
export interface GraphNode<Data, EdgeData> {
  label: string;
  data: Data;
  edges: Edge<Data, EdgeData>[];
}

export interface Edge<Data, EdgeData> {
  from: GraphNode<Data, EdgeData>;
  to: GraphNode<Data, EdgeData>;
  data: EdgeData;
}

export function connect<Data, EdgeData>(
  a: GraphNode<Data, EdgeData>,
  b: GraphNode<Data, EdgeData>,
  data: EdgeData,
): void {
  a.edges.push({ from: a, to: b, data });
  b.edges.push({ from: b, to: a, data });
}

/** Dijkstra's method. An edge that costs Infinity is closed. Null if there is no way. */
export function cheapestPath<Data, EdgeData>(
  start: GraphNode<Data, EdgeData>,
  goal: GraphNode<Data, EdgeData>,
  costOf: (data: EdgeData) => number,
): Edge<Data, EdgeData>[] | null {
  type Reached = {
    node: GraphNode<Data, EdgeData>;
    cost: number;
    edge?: Edge<Data, EdgeData>;
    before?: Reached;
  };
  const visited = new Set<GraphNode<Data, EdgeData>>();
  /** Dearest first. */
  const frontier: Reached[] = [{ node: start, cost: 0 }];
  for (let step = frontier.pop(); step; step = frontier.pop()) {
    if (step.node === goal) {
      const path = [];
      for (let back: Reached | undefined = step; back?.edge; back = back.before) path.push(back.edge);
      return path.reverse();
    }
    if (visited.has(step.node)) continue;
    visited.add(step.node);
    for (const edge of step.node.edges) {
      const cost = step.cost + costOf(edge.data);
      if (cost === Infinity || visited.has(edge.to)) continue;
      frontier.splice(positionFor(cost, frontier), 0, { node: edge.to, cost, edge, before: step });
    }
  }
  return null;
}

function positionFor(cost: number, dearestFirst: readonly { cost: number }[]): number {
  let [low, high] = [0, dearestFirst.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((dearestFirst[middle]?.cost ?? 0) >= cost) low = middle + 1;
    else high = middle;
  }
  return low;
}
