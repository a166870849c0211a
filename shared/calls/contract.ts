import type { ZodType, input, output } from 'zod';
import type { Problem } from '../core/problem.ts';

/** One thing that a window can ask of main. Main validates with `input`; both sides take their types from it. */
export interface Call<Schema extends ZodType = ZodType, Output = unknown> {
  input: Schema;
  /** Never set: it only carries the type. */
  output?: Output;
}

export type CallTable = Record<string, Call>;

/** Declares a call: `call(z.object({ id: z.string() })).returns<DeckView>()`. */
export function call<Schema extends ZodType>(
  schema: Schema,
): { returns<Output = void>(): Call<Schema, Output> } {
  return { returns: () => ({ input: schema }) };
}

export type SentInput<C extends Call> = input<C['input']>;
export type CheckedInput<C extends Call> = output<C['input']>;
export type OutputOf<C> = C extends Call<ZodType, infer Output> ? Output : never;

/** A failure crosses as data, because an error thrown across IPC loses its fields. */
export type Reply = { ok: true; value?: unknown } | { ok: false; problems: Problem[] };
