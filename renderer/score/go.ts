import { navigate } from '../core/navigation.svelte.ts';

/** Goes to a view of the scores tool; with no path, to its home. */
export function go(...path: string[]): void {
  navigate({ tool: 'scores', path });
}
