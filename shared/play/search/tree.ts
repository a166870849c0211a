import type { Random } from '../../core/random.ts';
import type { Engine } from '../engine/game.ts';
import type { Machine } from '../engine/machine.ts';
import type { Guide } from '../engine/playouts.ts';
import type { Line } from './lines.ts';
import { Node } from './node.ts';

/** A move gets a node when it has been played this often, or at once if it ends the game. */
const VISITS_TO_GROW = 3;
/** The tree stops growing at about this size, and the playouts go on. */
const MOST_BYTES = 150_000_000;
const [NODE_BYTES, ROLE_BYTES, MOVE_BYTES] = [300, 160, 12];

/** The way of one playout through the tree. */
interface Descent {
  nodes: Node[];
  /** The joint move that was played at each node. */
  joints: number[];
  /** The same, role by role. In a puzzle the random moves follow. */
  moves: number[];
  inTree: boolean;
  /** Whether the last move has earned a node. */
  grows: boolean;
}

/** Leads a batch of playouts down the tree, and learns from their scores. */
export class Tree implements Guide {
  readonly root: Node;
  /** In a puzzle, the best playout so far. */
  bestLine: Line = { moves: [], score: 0 };
  readonly #machine: Machine;
  readonly #roles: readonly string[];
  readonly #random: Random;
  #descents: Descent[] = [];
  #bytes = 0;

  constructor({ game, machine }: Engine, moveCounts: number[], random: Random) {
    this.root = new Node(moveCounts);
    this.#machine = machine;
    this.#roles = game.roles;
    this.#random = random;
  }

  begin(lanes: number): void {
    this.#descents = Array.from({ length: lanes }, () => ({
      nodes: [],
      joints: [],
      moves: [],
      inTree: true,
      grows: false,
    }));
  }

  steer(lane: number, running: boolean): boolean {
    const descent = this.#descents[lane];
    if (!descent) return false;
    const node = descent.inTree ? this.#arrive(descent, lane, running) : null;
    descent.inTree = node !== null && running && !node.outcome;
    if (!node) return running && this.#roles.length === 1 && this.#wander(descent, lane);
    descent.nodes.push(node);
    if (descent.inTree) this.#move(descent, node, lane);
    else this.#machine.stop(lane);
    return true;
  }

  /** Call this when every lane has ended. */
  learn(): void {
    this.#descents.forEach(({ nodes, joints, moves }, lane) => {
      const last = nodes.length > joints.length ? nodes.at(-1) : undefined;
      let scores = last?.outcome ?? this.#roles.map((_, role) => this.#machine.score(lane, role));
      if (last) last.outcome = scores;
      if (scores.length === 1 && (scores[0] ?? 0) > this.bestLine.score)
        this.bestLine = { moves, score: scores[0] ?? 0 };
      let known = last?.outcome;
      for (let depth = joints.length - 1; depth >= 0; depth--) {
        const node = nodes[depth];
        if (!node) continue;
        node.choices.forEach(({ totals }, role) => {
          const move = moves[depth * scores.length + role] ?? 0;
          totals[move] = (totals[move] ?? 0) + (scores[role] ?? 0);
        });
        const joint = joints[depth] ?? 0;
        if (known) node.learn(joint, known);
        scores = node.worth(joint, scores);
        known = node.outcome;
      }
    });
  }

  /** Takes an unfinished batch out of the root's figures. */
  abandon(): void {
    for (const { moves } of this.#descents) {
      this.root.choices.forEach(({ visits }, role) => {
        const move = moves[role];
        if (move !== undefined) visits[move] = (visits[move] ?? 0) - 1;
      });
    }
  }

  #arrive({ nodes, joints, grows }: Descent, lane: number, running: boolean): Node | null {
    const [parent, joint] = [nodes.at(-1), joints.at(-1) ?? 0];
    if (!parent) return this.root;
    const known = parent.children?.get(joint);
    if (known) return known;
    if ((running && !grows) || this.#bytes > MOST_BYTES || !Number.isSafeInteger(joint)) return null;
    const counts = running ? this.#roles.map((_, role) => this.#machine.moveCount(lane, role)) : [];
    this.#bytes += counts.reduce((bytes, count) => bytes + ROLE_BYTES + count * MOVE_BYTES, NODE_BYTES);
    const node = new Node(counts);
    (parent.children ??= new Map()).set(joint, node);
    return node;
  }

  /** A random move like any other, but noted. */
  #wander({ moves }: Descent, lane: number): true {
    const move = this.#random.below(this.#machine.moveCount(lane, 0));
    this.#machine.choose(lane, 0, move);
    moves.push(move);
    return true;
  }

  #move(descent: Descent, node: Node, lane: number): void {
    let [joint, role] = [0, 0];
    descent.grows = true;
    for (const choice of node.choices) {
      const move = node.pick(choice, this.#random);
      const visits = (choice.visits[move] = (choice.visits[move] ?? 0) + 1);
      if (visits < VISITS_TO_GROW) descent.grows = false;
      joint = joint * choice.visits.length + move;
      descent.moves.push(move);
      this.#machine.choose(lane, role++, move);
    }
    node.visits++;
    descent.joints.push(joint);
  }
}
