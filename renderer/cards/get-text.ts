import { call } from '../core/bridge.ts';

/** Both of LOTR's lists. If the second fails, the first stays. */
export async function getLotrText(): Promise<void> {
  await call('cards:get-text', { list: 'decipher' });
  await call('cards:get-text', { list: 'council' });
}
