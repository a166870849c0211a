// One line of a list in any game. A name may begin with a number or hold brackets, so the cards decide what is part of it.
import type { CardNames } from './card-names.ts';
import type { ListedLine } from './listing.ts';

type Naming = Pick<ListedLine, 'text' | 'set' | 'number'>;

const COUNTS = [
  /^(?:(?<count>\d{1,4})\s*[x×]?|[x×](?<other>\d{1,3}))\s+(?<rest>\S.*)$/i,
  /^(?<rest>.*\S)\s+(?:[x×]\s?(?<count>\d{1,3})|\((?<other>\d{1,3})\))$/i,
];

/** Arena and Moxfield, XMage, Forge, and Pokémon TCG Live, which only a known name before it gives away. */
const PRINTINGS = [
  /^(?<text>.*\S)\s+\((?<set>[^()]+)\)\s+(?<number>[^\s()]+)$/,
  /^\[(?<set>[^:\]]+):(?<number>[^\]]+)\]\s*(?<text>.+)$/,
  /^(?<text>[^|]+?)\+?\|(?<set>[^|]*)(?:\|.*)?$/,
  /^(?<text>.*\S)\s+[([](?<set>[^()[\]]+)[)\]]$/,
];
const LIVE_PRINTING =
  /^(?<text>.*\S)\s+(?<set>[A-Z][A-Z\d-]{1,7}|Energy)\s+(?<number>[A-Z]*\d+[a-z]?)(?:\s+PH)?$/;

/** What Moxfield and Archidekt put after a card: foil marks, tags and categories. */
const TAIL = /\s+(?:\*[A-Z]{1,4}\*|#[!\p{L}]|\^[^^]*\^|(?<=[)\d]\s+)\[[^[\]]*\]).*$/u;

export function readPlainLine(
  written: string,
  names: CardNames,
): Naming & { quantity: number; isSideboard: boolean } {
  const line = written.replace(/\s+/g, ' ').replace(/^[-*•] /, '');
  const bare = line.replace(/^SB: ?/i, '');
  const counted = COUNTS.flatMap((pattern) => {
    const { count, other, rest } = pattern.exec(bare)?.groups ?? {};
    return rest === undefined ? [] : [{ ...readName(rest, names), quantity: Number(count ?? other) }];
  });
  const alone = { ...readName(bare, names), quantity: 1 };
  const readings = [counted[0] ?? alone, alone, ...counted];
  return {
    ...(readings.find(({ text }) => names.isName(text)) ?? counted[0] ?? alone),
    isSideboard: bare !== line,
  };
}

function readName(written: string, names: CardNames): Naming {
  if (names.isName(written)) return { text: written };
  const bare = written.replace(TAIL, '');
  if (names.isName(bare)) return { text: bare };
  const namingBy = (pattern: RegExp): Naming[] => {
    const { text, set, number } = pattern.exec(bare)?.groups ?? {};
    return text === undefined ? [] : [{ text, set: set || undefined, number }];
  };
  const namings = PRINTINGS.flatMap(namingBy);
  return (
    [...namings, ...namingBy(LIVE_PRINTING)].find(({ text }) => names.isName(text)) ??
    namings[0] ?? { text: bare }
  );
}
