// Card text as its publishers mark it up. Only emphasis and symbols are taken from it; any other markup stays text.

export interface Span {
  text: string;
  isBold: boolean;
  isItalic: boolean;
  /** `{R}` or `[credit]`, without its brackets. */
  isSymbol: boolean;
}

const TAG =
  /<\/?(?:b|strong|i|em|u|br|hr|p|ul|li|span|font|cite|trace|errata|champion)(?:\s[^<>]{0,200})?\/?>/gi;
const ENTITY = /&(?:nbsp|amp|lt|gt|quot);/g;
const TOKEN = new RegExp(
  `(${TAG.source}|\\[\\[[^[\\]]{1,40}\\]\\]|\\{[^{}\\s]{1,10}\\}|\\[[^[\\]\\s]{1,18}\\])`,
  'i',
);
const ENTITIES: Partial<Record<string, string>> = {
  '&nbsp;': ' ',
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
};

export function parseMarkup(text: string): Span[] {
  const style = { isBold: false, isItalic: false, isSymbol: false };
  return text.split(TOKEN).flatMap((part, at): Span[] => {
    if (at % 2 === 0) return part ? [{ ...style, text: decode(part) }] : [];
    if (part.startsWith('[[')) return [{ ...style, isBold: true, isItalic: true, text: part.slice(2, -2) }];
    if (!part.startsWith('<')) return [{ ...style, isSymbol: true, text: part.slice(1, -1) }];
    const opens = !part.startsWith('</');
    if (/^<\/?(b|strong|trace)\b/i.test(part)) style.isBold = opens;
    if (/^<\/?(i|em|cite|errata)\b/i.test(part)) style.isItalic = opens;
    return breakOf(part) ? [{ ...style, text: breakOf(part) }] : [];
  });
}

/** Without its tags. Symbols keep their brackets. */
export function plainText(text: string): string {
  return /[<&]/.test(text) ? decode(text.replace(TAG, breakOf)) : text;
}

/** At most so long, ending between two words, and with `…` if there is more. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const whole = text.slice(0, length).replace(/<[^<>]*$/, '');
  const lastSpace = Math.max(whole.lastIndexOf(' '), whole.lastIndexOf('\n'));
  return `${(lastSpace > length / 2 ? whole.slice(0, lastSpace) : whole).trimEnd()}…`;
}

function breakOf(tag: string): string {
  return /^<li\b/i.test(tag) ? '\n• ' : /^<(br|hr|\/p|\/ul)\b/i.test(tag) ? '\n' : '';
}

function decode(text: string): string {
  return text.replace(ENTITY, (entity) => ENTITIES[entity] ?? entity);
}
