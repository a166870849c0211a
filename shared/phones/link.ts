// The phone's end of the line. It keeps each change until the host has it, through reloads and lost connections.
import type { OutputOf, Reply, SentInput } from '../calls/contract.ts';
import { PHONE_LIMITS, type PhoneChange, type PhoneEdit, type PhoneView } from '../calls/phone-page.ts';
import type { PhoneRequests } from './requests.ts';

/** Longer than the host holds a request for news. */
const VIEW_TIMEOUT_MS = 20_000;
const TIMEOUT_MS = 5000;
const RETRY_MS = 1000;
/** Keeps a key that is held down within the host's rate. */
const BETWEEN_SENDS_MS = 30;

/** What outlasts the page. */
export interface PhoneMemory {
  key: string | null;
  lastNumber: number;
  pending: { change: PhoneChange; words: string }[];
  /** What the guest entered and the host did not take, until they have read it. */
  refused: { words: string; reason: string }[];
}

export interface LinkState extends PhoneMemory {
  view: PhoneView | null;
  isConnected: boolean;
}

export interface LinkOptions {
  memory?: PhoneMemory;
  post(name: string, request: RequestInit): Promise<Response>;
  onchange(state: LinkState): void;
}

/** The host has answered, and trying again will not help. */
export class HostRefusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export class PhoneLink {
  #state: LinkState;
  readonly #options: LinkOptions;
  /** Ends the requests and the waits that are under way. */
  #run = new AbortController();
  #sendingIn: AbortSignal | undefined;
  #lastSent = 0;

  constructor(options: LinkOptions) {
    const { memory = { key: null, lastNumber: 0, pending: [], refused: [] } } = options;
    this.#options = options;
    this.#state = { ...memory, view: null, isConnected: true };
  }

  get state(): LinkState {
    return this.#state;
  }

  /** Also after a sleep, when a request may be waiting on a connection that is dead. */
  start(): void {
    this.stop();
    this.#run = new AbortController();
    this.#lastSent = 0;
    void this.#follow(this.#run.signal);
    void this.#send();
  }

  stop(): void {
    this.#run.abort();
  }

  async enter<Name extends 'join' | 'knock'>(
    name: Name,
    input: SentInput<PhoneRequests[Name]>,
  ): Promise<void> {
    const { key } = await this.#ask<'join' | 'knock'>(name, input);
    this.#set({ key, view: null });
    this.start();
  }

  async sit(seat: number | null): Promise<void> {
    await this.#ask('sit', { about: this.#state.view?.shown?.about ?? '', seat });
  }

  edit(edit: PhoneEdit, words: string): void {
    const { view, pending, lastNumber } = this.#state;
    if (!view?.shown) return;
    const change = { ...edit, about: view.shown.about, number: lastNumber + 1 };
    const others = pending.filter((other) => targetOf(other.change) !== targetOf(change));
    this.#set({ lastNumber: change.number, pending: [...others, { change, words }] });
    void this.#send();
  }

  dismissRefused(): void {
    this.#set({ refused: [] });
  }

  async #follow(run: AbortSignal): Promise<void> {
    // Without a stamp the host answers at once, which shows that the line is back.
    for (let stamp = ''; this.#isOn(run);) {
      try {
        const view = await this.#ask('view', { stamp }, run);
        if (view && this.#isOn(run)) this.#take(view);
        stamp = view?.stamp ?? stamp;
      } catch (failure) {
        if (run.aborted) return;
        if (failure instanceof HostRefusal && failure.status === 401) {
          this.#leave();
          return;
        }
        stamp = '';
        this.#set({ isConnected: false });
        await pause(RETRY_MS);
      }
    }
  }

  /** One request at a time, so that changes arrive in order. */
  async #send(): Promise<void> {
    const run = this.#run.signal;
    if (this.#sendingIn === run) return;
    this.#sendingIn = run;
    while (this.#isOn(run)) {
      const unsent = this.#state.pending
        .map(({ change }) => change)
        .filter(({ number }) => number > this.#lastSent);
      const changes = unsent.slice(0, PHONE_LIMITS.changesPerRequest);
      if (changes.length === 0) break;
      try {
        await this.#ask('change', { changes }, run);
        this.#lastSent = changes.at(-1)?.number ?? 0;
        await pause(BETWEEN_SENDS_MS);
      } catch (failure) {
        // What the host can never read must not hold up what comes after it.
        if (failure instanceof HostRefusal && [400, 413].includes(failure.status))
          this.#settle(changes.at(-1)?.number ?? 0, () => failure.message);
        else await this.#recover(run, failure);
      }
    }
    if (this.#sendingIn === run) this.#sendingIn = undefined;
  }

  /** A line that swallows a change has swallowed the request for news too, which would take much longer to notice. */
  async #recover(run: AbortSignal, failure: unknown): Promise<void> {
    const isCut = !(failure instanceof HostRefusal);
    if (isCut && this.#isOn(run)) this.#set({ isConnected: false });
    await pause(RETRY_MS);
    if (isCut && this.#isOn(run)) this.start();
  }

  #take(view: PhoneView): void {
    const reasonFor = (own: number): string | undefined =>
      view.refused.find(({ number }) => number === own)?.reason;
    const lastNumber = Math.max(this.#state.lastNumber, view.applied);
    this.#settle(view.applied, reasonFor, { view, lastNumber, isConnected: true });
  }

  #leave(): void {
    const ended = { key: null, view: null, isConnected: true };
    this.#settle(Infinity, () => 'The host has stopped sharing with this phone.', ended);
  }

  /** Lets go of the changes up to a number, and keeps the words of those that have a reason for being refused. */
  #settle(
    last: number,
    reasonFor: (number: number) => string | undefined,
    more: Partial<LinkState> = {},
  ): void {
    const { pending, refused } = this.#state;
    const newlyRefused = pending.flatMap(({ change: { number }, words }) => {
      const reason = number <= last ? reasonFor(number) : undefined;
      return reason === undefined ? [] : { words, reason };
    });
    this.#set({
      pending: pending.filter(({ change }) => change.number > last),
      refused: [...refused, ...newlyRefused],
      ...more,
    });
  }

  #isOn(run: AbortSignal): boolean {
    return !run.aborted && this.#state.key !== null;
  }

  #set(changes: Partial<LinkState>): void {
    this.#state = { ...this.#state, ...changes };
    this.#options.onchange(this.#state);
  }

  async #ask<Name extends keyof PhoneRequests>(
    name: Name,
    input: SentInput<PhoneRequests[Name]>,
    run?: AbortSignal,
  ): Promise<OutputOf<PhoneRequests[Name]>> {
    const timeout = AbortSignal.timeout(name === 'view' ? VIEW_TIMEOUT_MS : TIMEOUT_MS);
    const response = await this.#options.post(name, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${this.#state.key ?? ''}` },
      body: JSON.stringify(input),
      signal: run ? AbortSignal.any([run, timeout]) : timeout,
    });
    const reply = (await response.json()) as Reply;
    if (!reply.ok) throw new HostRefusal(response.status, reply.problems[0]?.message ?? '');
    return reply.value as OutputOf<PhoneRequests[Name]>;
  }
}

function targetOf(change: PhoneChange): string {
  const part =
    change.kind === 'tick' ? [change.id] : [change.seat, change.kind === 'answer' && change.control];
  return JSON.stringify([change.about, change.kind, ...part]);
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
