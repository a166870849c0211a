import type { Dice, Pool, Term } from './terms.ts';

export function writeDice({ terms, multiplier, leadingPlus }: Dice): string {
  const parts = terms.map((term, index) => {
    const sign = term.sign < 0 ? '-' : index > 0 || leadingPlus ? '+' : '';
    return sign + writeTerm(term) + (multiplier?.after === index + 1 ? `x${multiplier.factor}` : '');
  });
  return parts.join('');
}

/** The order of working, where the notation hides it: `2d4x10+3` gives `(2d4+3)×10`. Otherwise null. */
export function readingOf(dice: Dice): string | null {
  const reading = spellOut(dice);
  if (reading.includes('/')) return `${reading}, rounded down`;
  return reading.replaceAll('×', 'x') === writeDice({ ...dice, leadingPlus: undefined }) ? null : reading;
}

/** With brackets around whatever is worked out first. */
function spellOut({ terms, multiplier }: Dice): string {
  const isSum = terms.length > 1;
  const parts = terms.map((term, index) => {
    const text = writeTerm(term, spellOut).replaceAll('x', '×');
    return (term.sign < 0 ? '-' : index > 0 ? '+' : '') + (isSum && 'operator' in term ? `(${text})` : text);
  });
  if (!multiplier) return parts.join('');
  return `${isSum ? `(${parts.join('')})` : parts.join('')}×${multiplier.factor}`;
}

function writeTerm(term: Term, writeInner = writeDice): string {
  if ('constant' in term) return String(term.constant);
  if ('inner' in term) return `(${writeInner(term.inner)})`;
  if ('operator' in term)
    return writeTerm(term.left, writeInner) + term.operator + writeTerm(term.right, writeInner);
  const die = term.percent ?? `d${term.isFudge ? 'F' : term.sides}`;
  return `${term.count ?? ''}${die}${term.explodes ? '!' : writeKeep(term)}`;
}

function writeKeep({ count, keep }: Pool): string {
  if (!keep) return '';
  if (!keep.isDrop) return `k${keep.which.charAt(0)}${keep.count}`;
  return `d${keep.which === 'highest' ? 'l' : 'h'}${(count ?? 1) - keep.count}`;
}
