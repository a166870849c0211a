import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import type { Source } from '#shared/core/problem.ts';
import { Refusal, refuse } from './refusal.ts';

const MOST_REDIRECTS = 5;

/** Sideboard's only use of the network. Call it only because the user asked for this one address. */
export async function download(address: string, { timeoutMs = 30_000 } = {}): Promise<Source> {
  const fail = (cause: string): never => refuse('download-failed', `Could not download: ${cause}.`, address);
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    let url = allowedUrl(address);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const response = await fetch(url, { redirect: 'manual', signal });
      if (response.ok) return { file: address, bytes: await readBody(response, address) };
      await response.body?.cancel();
      const next = response.headers.get('location');
      if (next === null) fail(`the server answered ${response.status} ${response.statusText}`.trim());
      else url = allowedUrl(next, url);
    }
    return fail('the server keeps redirecting');
  } catch (failure) {
    if (failure instanceof Refusal) throw failure;
    return fail(signal.aborted ? 'the server took too long' : 'the connection failed');
  }
}

export function allowedUrl(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  const isLoopback = url !== null && ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback)) return url;
  return refuse(
    'bad-address',
    'Sideboard downloads only from https addresses and from this computer.',
    address,
  );
}

async function readBody({ body }: Response, address: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) {
      refuse(
        'limit',
        `The download is larger than the limit of ${formatMebibytes(LIMITS.fileBytes)}.`,
        address,
      );
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
