import { session } from 'electron';

/** Any https address will do. It is only looked up in the system's settings, and never visited. */
const SOME_ADDRESS = 'https://example.invalid/';

/** Downloads go through Node, which takes a proxy only from the environment. */
export async function adoptSystemProxy(): Promise<void> {
  if (process.env.HTTPS_PROXY ?? process.env.https_proxy) return;
  const [, kind, host] =
    /^(PROXY|HTTPS) ([^;]+)/.exec(await session.defaultSession.resolveProxy(SOME_ADDRESS)) ?? [];
  if (host) process.env.HTTPS_PROXY = `${kind === 'HTTPS' ? 'https' : 'http'}://${host}`;
}
