// Facts and moves travel and are stored as the engine writes them: `(mark 1 1)`, `noop`.

/** A term taken apart: `['mark', '1', '1']`, or a bare `'noop'`. */
export type Tree = string | Tree[];

export function treeOf(term: string): Tree {
  const open: Tree[][] = [[]];
  for (const [token] of term.matchAll(/[()]|[^\s()]+/g)) {
    if (token === '(') open.push([]);
    else {
      const done = token === ')' ? (open.pop() ?? []) : token;
      open.at(-1)?.push(done);
    }
  }
  return open[0]?.[0] ?? '';
}

/** A term's name and its arguments, each as text. */
export function wordsOf(term: string): string[] {
  const tree = treeOf(term);
  return typeof tree === 'string' ? [tree] : tree.map(textOf);
}

/** For people: `mark 1 1`. */
export function spoken(term: string): string {
  return term.replace(/^\((.*)\)$/s, '$1');
}

/** By custom, this is the move of a player who has nothing to do. */
export function isIdle(move: string): boolean {
  return move.toLowerCase() === 'noop';
}

/** `xplayer` is `Xplayer`. */
export function roleName(role: string): string {
  const name = spoken(role);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function textOf(tree: Tree): string {
  return typeof tree === 'string' ? tree : `(${tree.map(textOf).join(' ')})`;
}
