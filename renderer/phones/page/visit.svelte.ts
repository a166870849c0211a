// Ties the link to the browser: the code in the address, the storage, sleep, and other tabs.
import { HostRefusal, type LinkState, PhoneLink, type PhoneMemory } from '#shared/phones/link.ts';

const MEMORY = 'sideboard-phone';
const ACTIVE_TAB = 'sideboard-tab';
const UNREACHABLE = 'The host cannot be reached. Is this phone on the same Wi-Fi?';

export class Visit {
  state: LinkState;
  /** Why the last thing that the guest asked for did not happen. */
  problem = $state('');
  /** A scanned code that has not been tried yet. */
  code = $state('');
  /** Two tabs would give their changes the same numbers, so only the one last looked at is live. */
  isInOtherTab = $state(false);
  hasEnded = $state(false);
  #link: PhoneLink;

  constructor() {
    this.#link = this.#open();
    this.state = $state.raw(this.#link.state);
    addEventListener('hashchange', () => this.#takeCode());
    addEventListener('online', () => !this.isInOtherTab && this.#link.start());
    addEventListener('pageshow', ({ persisted }) => persisted && this.resume());
    document.addEventListener('visibilitychange', () => !document.hidden && this.resume());
    addEventListener('storage', ({ key }) => {
      if (key !== ACTIVE_TAB) return;
      this.isInOtherTab = true;
      this.#link.stop();
    });
    this.#takeCode();
  }

  get link(): PhoneLink {
    return this.#link;
  }

  resume(): void {
    if (!this.isInOtherTab) {
      this.#link.start();
      return;
    }
    this.#link = this.#open();
    this.state = this.#link.state;
    this.isInOtherTab = false;
  }

  async attempt(request: Promise<void>): Promise<void> {
    this.problem = '';
    await request.catch((failure: unknown) => {
      this.problem = failure instanceof HostRefusal ? failure.message : UNREACHABLE;
    });
  }

  #open(): PhoneLink {
    const memory = withStorage((storage) => {
      storage.setItem(ACTIVE_TAB, String(Math.random()));
      return JSON.parse(storage.getItem(MEMORY) ?? 'null') as PhoneMemory | null;
    });
    const link = new PhoneLink({
      memory: memory ?? undefined,
      post: (name, request) => fetch(`/api/${name}`, request),
      onchange: (state) => this.#show(state),
    });
    link.start();
    return link;
  }

  #show(state: LinkState): void {
    const { key, lastNumber, pending, refused, view } = state;
    const hadKey = this.state.key !== null;
    this.state = state;
    withStorage((storage) => storage.setItem(MEMORY, JSON.stringify({ key, lastNumber, pending, refused })));
    // Whoever scans again while their key is still good keeps their seat.
    if (view && !view.isWaiting) this.#dropCode();
    else if (hadKey && key === null) this.hasEnded = true;
    if (hadKey && (key === null || view?.isWaiting)) void this.#join();
  }

  #takeCode(): void {
    this.code = location.hash.slice(1);
    if (this.state.key === null) void this.#join();
    else if (this.state.view) this.#link.start();
  }

  async #join(): Promise<void> {
    const { code } = this;
    if (!code) return;
    await this.attempt(this.#link.enter('join', { code }));
    // After a lost connection it stays in the address, for a reload to try again.
    if (this.problem === UNREACHABLE) this.code = '';
    else this.#dropCode();
  }

  #dropCode(): void {
    if (this.code) history.replaceState(null, '', '/');
    this.code = '';
  }
}

/** A browser may refuse it. The page works on, but a reload then starts afresh. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
