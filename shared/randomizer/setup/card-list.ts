// A list of card names, as people type it or copy it from a forum.
import type { CardFinder } from '../card-names.ts';
import type { NamedCard } from './named-cards.ts';

export const LONGEST_LIST = 20_000;
/** Such as "Bob, Agent of HYDRA". */
const MOST_COMMAS_IN_TITLE = 2;

/** Names stand on lines or between commas. A line may begin with a label, and a name have its partner in brackets. */
export function readCardList(text: string, find: CardFinder): NamedCard[] {
  const isCard = (name: string): boolean => find(name).length > 0;
  return text.split(/[\r\n]+/).flatMap((line) => {
    const colon = isCard(line) ? -1 : line.lastIndexOf(':');
    const head = line.slice(0, Math.max(0, colon));
    const pieces = line.slice(colon + 1).split(/[,;\t|](?![^(]{0,60}\))/);
    const names: NamedCard[] = [];
    for (let at = 0; at < pieces.length; at++) {
      let more = MOST_COMMAS_IN_TITLE;
      while (more > 0 && !(at + more < pieces.length && isCard(pieces.slice(at, at + more + 1).join())))
        more--;
      const named = readName(pieces.slice(at, at + more + 1).join(), isCard);
      if (named) names.push({ ...named, label: head });
      at += more;
    }
    return names;
  });
}

function readName(piece: string, isCard: (name: string) => boolean): NamedCard | null {
  const text = piece.trim().replace(/^(?:\d{1,2}[.)]|[-*•]|and )\s*/, '');
  if (!/[\p{L}\p{N}]/u.test(text)) return null;
  const open = text.lastIndexOf('(');
  if (isCard(text) || open < 1) return { name: text };
  return { name: text.slice(0, open).trim(), partner: text.slice(open + 1) };
}
