import type { SentInput } from '#shared/calls/contract.ts';
import type { Calls } from '#shared/calls/index.ts';
import { call } from '../core/bridge.ts';
import { navigate } from '../core/navigation.svelte.ts';

/** Goes to a view of the play tool; with no path, to its home. */
export function go(...path: (string | number)[]): void {
  navigate({ tool: 'play', path: path.map(String) });
}

export async function startMatch(choice: SentInput<Calls['play:start']>): Promise<void> {
  go('matches', await call('play:start', choice));
}
