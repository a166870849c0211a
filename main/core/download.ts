import http from 'node:http';
import tls from 'node:tls';
import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import type { Source } from '#shared/core/problem.ts';
import { codeOf, Refusal, refuse } from './refusal.ts';

const MOST_REDIRECTS = 5;
/** As a parsed address writes them. */
const THIS_COMPUTER = /^((.+\.)?localhost\.?|(127|0)(\.\d+){3}|\[::1?\]|\[::ffff:7f[\da-f:]+\])$/;

const CAUSES: [code: RegExp, cause: string][] = [
  [/ENOTFOUND|EAI_AGAIN/, 'the server’s name was not found. Check the address, and that you are online'],
  [/ENETUNREACH|EHOSTUNREACH/, 'the network cannot be reached. Check that you are online'],
  [/ECONNREFUSED/, 'the connection was refused'],
  [/TIMEDOUT|TIMEOUT/, 'the server did not answer'],
  [/CERT|SIGNATURE/, 'this computer does not trust the server’s certificate'],
];

let hasSystemCertificates = false;

/** Sideboard's only use of the internet. Call it only because the user asked for this one address. */
export async function download(address: string, { timeoutMs = 30_000 } = {}): Promise<Source> {
  const fail = (cause: string): never => refuse('download-failed', `Could not download: ${cause}.`, address);
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    let url = allowedUrl(address);
    useSystemSettings();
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
    return fail(signal.aborted ? 'the server took too long' : causeOf(failure as Error));
  }
}

/** `from` is the address that has redirected to this one. */
export function allowedUrl(address: string, from?: URL): URL {
  const url = URL.parse(address, from?.href);
  const isLocal = url !== null && THIS_COMPUTER.test(url.hostname);
  if (isLocal && from && !THIS_COMPUTER.test(from.hostname))
    refuse('bad-address', 'The server redirects to this computer, which is not allowed.', from.href);
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLocal)) return url;
  return refuse(
    'bad-address',
    'Sideboard downloads only from https addresses and from this computer.',
    address,
  );
}

let proxyInUse = '';
let dropProxy: (() => void) | undefined;

/** Node knows neither the system's certificates nor its proxy. The app puts the latter into the environment. */
function useSystemSettings(): void {
  if (!hasSystemCertificates)
    tls.setDefaultCACertificates([...tls.getCACertificates(), ...tls.getCACertificates('system')]);
  hasSystemCertificates = true;
  const { https_proxy, HTTPS_PROXY = https_proxy ?? '', no_proxy, NO_PROXY = no_proxy ?? '' } = process.env;
  if (HTTPS_PROXY === proxyInUse) return;
  dropProxy?.();
  dropProxy = HTTPS_PROXY ? http.setGlobalProxyFromEnv({ HTTPS_PROXY, NO_PROXY }) : undefined;
  proxyInUse = HTTPS_PROXY;
}

function causeOf(failure: Error): string {
  if (failure.cause instanceof Error) return causeOf(failure.cause);
  const known = CAUSES.find(([code]) => code.test(codeOf(failure)))?.[1];
  const cause = known ?? `the connection failed (${failure.message})`;
  return proxyInUse ? `${cause}. The proxy in use is ${URL.parse(proxyInUse)?.host ?? proxyInUse}` : cause;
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
