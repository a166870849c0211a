// Forge and XMage also call their decks `.dck`. Both are lists with a few lines of their own.

/** Forge begins with a section heading; XMage has cards such as `1 [ZNR:177]`. */
const OPENINGS = {
  Forge: /^\s*\[(metadata|main|general|shop|quest|duel)\]/i,
  XMage: /^(SB: *)?\d+ +\[\w+:[^\]]+\]/m,
};

export function magicProgramOf(head: string): string | undefined {
  return Object.entries(OPENINGS).find(([, opening]) => opening.test(head))?.[0];
}

/** The same lines as an ordinary list has them. Settings other than the name become comments, and so notes. */
export function magicDckAsList(text: string): string {
  return text
    .replace(/^ *(\[(metadata|general|shop|quest|duel)\][ \t]*|LAYOUT \w+:.*|[a-z][\w ]*=[ \t]*)$/gim, '')
    .replace(/^ *Name=/gim, 'Name: ')
    .replace(/^ *([a-z][\w ]*)=/gim, '# $1: ');
}
