/** Letters that Unicode does not take apart into a base and an accent. */
const SPELLED_OUT: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ð: 'd', þ: 'th', ł: 'l' };

/** Text as people compare it: case, accents, apostrophes and punctuation make no difference. */
export function fold(text: string): string {
  return text
    .replace(/['‘’ʼ`´]/g, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[æœßøðþł]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

export function foldWords(text: string): string[] {
  return fold(text).split(' ').filter(Boolean);
}

/** A test of whether a text holds every word of a query. */
export function matcher(query: string): (text: string) => boolean {
  const words = foldWords(query);
  return (text) => {
    const folded = words.length > 0 ? fold(text) : '';
    return words.every((word) => folded.includes(word));
  };
}

/** A name as an id that is easy to type: `Éowyn's Riders` gives `eowyns-riders`. */
export function slug(name: string): string {
  return foldWords(name).join('-') || 'untitled';
}

/** The slug of a name, numbered if it is taken: `gondor`, `gondor-2`. */
export function freeSlug(name: string, isTaken: (id: string) => boolean): string {
  const base = slug(name);
  let id = base;
  for (let n = 2; isTaken(id); n++) id = `${base}-${n}`;
  return id;
}
