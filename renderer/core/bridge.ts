import type { Bridge } from '#shared/calls/bridge.ts';
import type { OutputOf, Reply, SentInput } from '#shared/calls/contract.ts';
import type { AppEvent } from '#shared/calls/events.ts';
import type { Calls } from '#shared/calls/index.ts';
import type { Problem } from '#shared/core/problem.ts';
import { dismissAbout } from './notices.svelte.ts';

const bridge = (globalThis as unknown as { sideboard: Bridge<File> }).sideboard;
const listeners = new Set<(event: AppEvent) => void>();

bridge.listen((json) => {
  const event = JSON.parse(json) as AppEvent;
  for (const listener of listeners) listener(event);
});

/** Main's refusal of a call. Left uncaught, it is shown to the user, so most callers need not catch it. */
export class CallFailure extends Error {
  readonly problems: Problem[];
  /** The name of the call that was refused. */
  readonly call: string | undefined;

  constructor(problems: Problem[], call?: string) {
    super(problems.map(({ message }) => message).join(' '));
    this.problems = problems;
    this.call = call;
  }
}

export function call<Name extends keyof Calls>(
  name: Name,
  input: SentInput<Calls[Name]>,
): Promise<OutputOf<Calls[Name]>> {
  return callByName(name, input) as Promise<OutputOf<Calls[Name]>>;
}

/** For a call that main has named, as in a finding. */
export async function callByName(name: string, input: unknown): Promise<unknown> {
  const reply = JSON.parse(await bridge.call(name, JSON.stringify(input))) as Reply;
  if (!reply.ok) throw new CallFailure(reply.problems, name);
  dismissAbout(name);
  return reply.value;
}

/** Returns a function that stops listening, as `$effect` expects. */
export function onEvent<Type extends AppEvent['type']>(
  type: Type,
  listener: (event: Extract<AppEvent, { type: Type }>) => void,
): () => void {
  const filtered = (event: AppEvent): void => {
    if (event.type === type) listener(event as Extract<AppEvent, { type: Type }>);
  };
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

/** Empty for what is no file on disk, such as a picture dragged from a browser. */
export function pathOf(file: File): string {
  return bridge.pathOf(file);
}
