import { call } from './bridge.ts';

type Claim = (paths: string[]) => boolean | Promise<boolean>;

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const claims = new Set<Claim>();

/** While the component lives, it may deal with dropped files itself, by returning true. */
export function claimDrops(claim: Claim): void {
  $effect(() => {
    claims.add(claim);
    return () => claims.delete(claim);
  });
}

export async function openDropped(paths: string[]): Promise<void> {
  for (const claim of claims) if (await claim(paths)) return;
  await call('library:open', { paths });
}
