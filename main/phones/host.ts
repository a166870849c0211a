// Starts and stops the sharing of one library.
import type { Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { SharedSubject } from '#shared/calls/phones.ts';
import { chooseAddress } from '#shared/phones/addresses.ts';
import type { CallContext } from '../core/calls.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { Evening } from './evening.ts';
import {
  dropInvitation,
  findInvitation,
  type Invitation,
  newPin,
  newSecret,
  saveInvitation,
} from './invitation.ts';
import { close, listen, ownAddresses } from './listener.ts';
import { dropRoster } from './roster.ts';
import { routesFor } from './routes.ts';

const NO_NETWORK =
  'This computer is on no private network. Join the Wi-Fi that the phones are on, or a phone’s hotspot, and share again.';

const hosts = new WeakMap<Store, PhoneHost>();

export function hostOf(context: CallContext): PhoneHost {
  const host = hosts.get(context.store) ?? new PhoneHost(context);
  hosts.set(context.store, host);
  return host;
}

class PhoneHost {
  readonly #context: CallContext;
  #open: { evening: Evening; server: Server } | undefined;
  /** So that two clicks never open two servers. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(context: CallContext) {
    this.#context = context;
    context.store.onChange((topics) => this.#open?.evening.noteChange(topics));
    // On macOS the app lives on without a window, where no sign could show.
    context.platform.onLastWindowClosed(() => void this.#inTurn(() => this.#close()));
  }

  get evening(): Evening {
    return this.#open?.evening ?? refuse('not-sharing', 'Sideboard has stopped sharing.');
  }

  share(subject: SharedSubject): Promise<void> {
    return this.#inTurn(async () => {
      const addresses = ownAddresses();
      const last = this.#open?.evening.invitation ?? (await findInvitation(this.#context.dataDir));
      const same = last && chooseAddress(addresses, last.address);
      if (!this.#open || !same) {
        await this.#close();
        await this.#listen(
          subject,
          same ?? chooseAddress(addresses) ?? refuse('no-network', NO_NETWORK),
          last,
        );
      } else {
        await this.#amend({ sharedAt: Date.now() });
        this.evening.subject = subject;
        this.evening.noteChange('all');
      }
      this.evening.tellNow();
    });
  }

  move(wanted: string): Promise<void> {
    return this.#inTurn(async () => {
      const { subject } = this.evening;
      const address =
        chooseAddress(ownAddresses(), wanted) ??
        refuse('no-network', `This computer no longer has the address ${wanted}.`);
      await this.#close({ isMoving: true });
      try {
        await this.#listen(subject, address);
      } catch (failure) {
        await this.#close();
        throw failure;
      }
      this.evening.tellNow();
    });
  }

  newPin(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#amend({ pin: newPin() });
      await this.evening.change((roster) => ({ ...roster, wrongPins: 0 }));
    });
  }

  stop(): Promise<void> {
    const { store, dataDir } = this.#context;
    return this.#inTurn(async () => {
      await this.#close({ isFinal: true });
      await dropInvitation(dataDir);
      await store.write([], () => dropRoster(store));
    });
  }

  /** A browser keeps a phone's key for one address and port, so on any other the evening starts anew. */
  async #listen(subject: SharedSubject, address: string, last?: Invitation): Promise<void> {
    const context = this.#context;
    const shareables = await context.parts('shareables');
    const { server, port } = await listen(address, last?.address === address ? last.port : undefined);
    const { code, pin } =
      last?.address === address && last.port === port ? last : { code: newSecret(), pin: newPin() };
    const invitation = { code, pin, address, port, sharedAt: Date.now() };
    const evening = new Evening({
      context,
      shareables,
      invitation,
      subject,
      onstatus: (status) => context.platform.announce({ type: 'phones', status }),
    });
    // The globals stay as they are, since Electron's protocol handlers need the real `Response`.
    const answer = getRequestListener(routesFor(evening).fetch, { overrideGlobalObjects: false });
    server.on('request', (request, response) => void answer(request, response));
    this.#open = { evening, server };
    await this.#amend({}).catch(async (failure: unknown) => {
      await this.#close();
      throw failure;
    });
  }

  async #amend(changes: Partial<Invitation>): Promise<void> {
    const invitation = { ...this.evening.invitation, ...changes };
    await saveInvitation(this.#context.dataDir, invitation);
    this.evening.invitation = invitation;
  }

  /** Unless it is final, the phones are told nothing, and keep their keys and what they have typed. */
  async #close({ isFinal = false, isMoving = false } = {}): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    if (!isFinal && !isMoving) open?.server.closeAllConnections();
    open?.evening.end();
    if (open) await close(open.server);
    if (!isMoving) this.#context.platform.announce({ type: 'phones', status: null });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => undefined);
    return done;
  }
}
