import { untrack } from 'svelte';
import type { CommandId } from '#shared/calls/commands.ts';

interface Offer {
  id: CommandId;
  run: () => unknown;
}

let offers = $state.raw<Offer[]>([]);

/** Answers a menu command and its keys while the component lives and `when` holds. The latest offer wins. */
export function offerCommand(id: CommandId, run: () => unknown, when: () => boolean = () => true): void {
  const isOffered = $derived(when());
  $effect(() => {
    if (!isOffered) return undefined;
    const offer = { id, run };
    offers = [...untrack(() => offers), offer];
    // In a clean-up, state reads as it was before the update, so the list must be filtered afterwards.
    return () => queueMicrotask(() => (offers = offers.filter((other) => other !== offer)));
  });
}

export function offeredCommands(): CommandId[] {
  return offers.map(({ id }) => id);
}

/** Returns whether anything answered. */
export function runCommand(id: CommandId): boolean {
  const offer = offers.findLast((candidate) => candidate.id === id);
  offer?.run();
  return offer !== undefined;
}
