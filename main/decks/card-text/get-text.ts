import type { LibraryItem } from '#shared/calls/library.ts';
import { download } from '../../core/download.ts';
import { digest } from '../../core/files.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { textSource } from './addresses.ts';
import { addCardList } from './format.ts';

/** Adds the one list whose every byte we know. Its warnings are known too, and not worth showing. */
export async function getCardText(store: Store, { timeoutMs = 60_000 } = {}): Promise<LibraryItem> {
  const { address, sha256 } = textSource();
  const source = await download(address, { timeoutMs });
  if (digest(source.bytes) !== sha256) {
    refuse(
      'bad-checksum',
      'The download is not the expected card list: its SHA-256 differs. Nothing was added.',
      address,
    );
  }
  const { item, problems } = await addCardList(store, source, address);
  if (!item) throw new Refusal(problems);
  return item;
}
