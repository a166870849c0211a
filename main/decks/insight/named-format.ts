import { fold } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import { type DeckFormat, FORMATS } from '#shared/decks/legality/formats.ts';
import { refuse } from '../../core/refusal.ts';

/** By its code or its whole name. */
export function requireFormat(typed: string): DeckFormat {
  const codes = FORMATS.map(({ code }) => code);
  return (
    FORMATS.find(({ code, name }) => [fold(code), fold(name)].includes(fold(typed))) ??
    refuse('unknown-format', `There is no format “${typed}”. The formats are ${listed(codes, codes.length)}.`)
  );
}
