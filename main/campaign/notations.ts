import { faultProblem, type Notation, readNotation } from '#shared/campaign/notation/notation.ts';
import { Refusal } from '../core/refusal.ts';

/** Reads what the user typed, or refuses it with the position of the fault. */
export function requireValue<Value>(notation: Notation<Value>, text: string): Value {
  const parsed = readNotation(notation, text);
  if (parsed.fault) throw new Refusal([faultProblem(notation, parsed.fault)]);
  return parsed.value;
}
