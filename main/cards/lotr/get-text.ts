// The two lists whose every byte we know. Their warnings are known too, and not worth showing.
import { createHash } from 'node:crypto';
import { joinCouncilFiles } from '#shared/cards/lotr/lists/council.ts';
import type { Source } from '#shared/core/problem.ts';
import type { Context } from '../../core/context.ts';
import { download } from '../../core/download.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { councilSource, textSource } from './addresses.ts';
import { addCardList } from './list-format.ts';
import { bundledCards, readBundled } from './load.ts';

const AT_ONCE = 8;

/** The text of Decipher's sets. */
export async function getCardText(context: Context, { timeoutMs = 60_000 } = {}): Promise<void> {
  const { address, sha256 } = textSource();
  const source = await download(address, { timeoutMs });
  requireDigest([source], sha256, address);
  await add(context, source, address);
}

/** The text and the picture addresses of the Player’s Council's sets and errata, from Gemp's many files. */
export async function getCouncilText(context: Context, { timeoutMs = 60_000 } = {}): Promise<void> {
  const { address, sha256 } = councilSource();
  const files = readBundled('council-files.txt').split('\n').filter(Boolean);
  const sources: Source[] = [];
  for (let at = 0; at < files.length; at += AT_ONCE) {
    const batch = files.slice(at, at + AT_ONCE).map((file) => download(address + file, { timeoutMs }));
    sources.push(...(await Promise.all(batch)));
  }
  requireDigest(sources, sha256, address);
  await add(
    context,
    { file: 'Player’s Council.hjson', bytes: joinCouncilFiles(sources, bundledCards()) },
    address,
  );
}

function requireDigest(sources: readonly Source[], sha256: string, address: string): void {
  const hash = sources.reduce((all, { bytes }) => all.update(bytes), createHash('sha256'));
  if (hash.digest('hex') === sha256) return;
  refuse(
    'bad-checksum',
    'The download is not the expected card list: its SHA-256 differs. Nothing was added.',
    address,
  );
}

async function add(context: Context, source: Source, origin: string): Promise<void> {
  const { item, problems } = await addCardList(context, source, origin);
  if (!item) throw new Refusal(problems);
}
