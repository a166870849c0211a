import { SvelteMap } from 'svelte/reactivity';
import { call } from '../../core/bridge.ts';

const addresses = new SvelteMap<string, string>();
const asked: Partial<Record<string, Promise<string>>> = {};

/** Pictures never change, so each is fetched once. */
export function loadPicture(digest: string): Promise<string> {
  return (asked[digest] ??= call('campaign:picture', { digest }).then((address) => {
    addresses.set(digest, address);
    return address;
  }));
}

/** An empty picture until the real one has arrived. */
export function pictureAddress(digest: string): string {
  void loadPicture(digest);
  return addresses.get(digest) ?? "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
}
