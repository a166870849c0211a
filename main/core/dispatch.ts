import type { CallContext } from './calls.ts';
import type { Feature } from './feature.ts';
import { refuse } from './refusal.ts';

/** Hands a call to the feature whose name it begins with. It knows no window, so any client can use it. */
export async function dispatch(
  features: readonly Feature[],
  name: string,
  input: unknown,
  context: CallContext,
): Promise<unknown> {
  const [prefix] = name.split(':');
  const feature = features.find((candidate) => candidate.name === prefix);
  const handlers = (await feature?.calls()) ?? refuse('bad-call', `There is no call “${name}”.`);
  return handlers(name, input, context);
}
