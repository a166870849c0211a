import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PHONE_LIMITS } from '#shared/calls/phone-page.ts';
import type { NetworkAddress } from '#shared/calls/phones.ts';
import { listedAddresses, privateAddresses } from '#shared/phones/addresses.ts';
import { codeOf, refuse } from '../core/refusal.ts';

/** Always the same if it is free, so that one rule in a firewall will do. */
const USUAL_PORT = 7433;
const ANY_PORT = 0;
/** For a request to arrive whole. */
const REQUEST_MS = 10_000;
/** For a connection on which nothing moves, as when a phone has stopped reading. */
const IDLE_MS = 30_000;

export function ownAddresses(): NetworkAddress[] {
  const listed = process.env.SIDEBOARD_PHONE_ADDRESSES;
  return listed === undefined ? privateAddresses(os.networkInterfaces()) : listedAddresses(listed);
}

/** On this address alone, and on another port if the wanted one is taken. */
export async function listen(
  address: string,
  port = Number(process.env.SIDEBOARD_PHONE_PORT ?? USUAL_PORT),
): Promise<{ server: Server; port: number }> {
  const server = createServer({
    requestTimeout: REQUEST_MS,
    headersTimeout: REQUEST_MS,
    connectionsCheckingInterval: REQUEST_MS / 4,
  });
  server.maxConnections = PHONE_LIMITS.connections;
  server.timeout = IDLE_MS;
  try {
    await once(server.listen(port, address), 'listening');
  } catch (failure) {
    if (port !== ANY_PORT) return listen(address, ANY_PORT);
    refuse('cannot-listen', `Could not share on ${address}: the system reported ${codeOf(failure)}.`);
  }
  server.on('error', console.error);
  return { server, port: (server.address() as AddressInfo).port };
}

/** It waits for no phone. */
export async function close(server: Server): Promise<void> {
  server.close();
  await nextTurn(); // Lets the last answers go out.
  server.closeAllConnections();
}
