// One run of sharing: what is shared, the writes that guests make, and the news that goes out.
import type { Topic } from '#shared/calls/events.ts';
import type { PhoneView } from '#shared/calls/phone-page.ts';
import type { SharedSubject, SharingStatus } from '#shared/calls/phones.ts';
import type { Context } from '../core/context.ts';
import { isRefusal, refuse } from '../core/refusal.ts';
import type { Shareable } from '../core/shareable.ts';
import { type Invitation, sealed } from './invitation.ts';
import { putRoster, readRoster, type Roster, seated, type Shared } from './roster.ts';
import { Throttle } from './throttle.ts';
import { statusOf, viewOf } from './views.ts';

/** Guests' writes that come closer together than a frame share one transaction, and one redraw of the host's sheet. */
const BETWEEN_WRITES_MS = 16;
/** Phones get their news in turn, this far apart. Telling a full table at once would hold up the next answer. */
const BETWEEN_NEWS_MS = 40;
/** While the host types, guests' work is done just after each key has been drawn, so that the next key finds it idle. */
const AFTER_HOSTS_KEY_MS = 25;
const HOST_TYPES_MS = 300;
const LONGEST_WAIT_MS = 15_000;
/** A phone asks again at once, so one that has not for this long has dropped off. */
const AWAY_MS = 2000;

type RosterChange = (roster: Roster, shared: Shared | null) => Roster;

export interface EveningOptions {
  context: Context;
  shareables: Shareable[];
  invitation: Invitation;
  subject: SharedSubject;
  onstatus(status: SharingStatus): void;
}

export class Evening {
  invitation: Invitation;
  subject: SharedSubject;
  readonly #options: EveningOptions;
  /** These two are undefined when they must be read again. */
  #shared: Shared | null | undefined;
  #roster: Roster | undefined;
  #queued: { change: RosterChange; resolve(): void; reject(failure: unknown): void }[] = [];
  /** At most one request of each phone is held. Nothing is queued for it, however slow it is. */
  readonly #waiting = new Map<number, { stamp: string; answer(view: PhoneView | null): void }>();
  readonly #lastSeen = new Map<number, number>();
  readonly #write = new Throttle(BETWEEN_WRITES_MS, () => this.#writeQueued());
  readonly #tell = new Throttle(BETWEEN_NEWS_MS, () => this.#tellSome(1));
  readonly #clock = setInterval(() => this.#tell.ask(), AWAY_MS).unref();
  #lastStatus = '';
  #isOver = false;
  /** Whether the next change that the store tells of is the guests'. */
  #isWriting = false;

  constructor(options: EveningOptions) {
    this.#options = options;
    this.invitation = options.invitation;
    this.subject = options.subject;
  }

  get shared(): Shared | null {
    if (this.#shared !== undefined) return this.#shared;
    const { kind, id } = this.subject;
    const showing = this.#shareable?.read(this.#options.context, id);
    return (this.#shared = showing ? { ...showing, about: `${kind}/${id}/${showing.edition ?? ''}` } : null);
  }

  get roster(): Roster {
    return (this.#roster ??= readRoster(this.#options.context.store, sealed(this.invitation, 'evening')));
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** After a write to the library, by anyone. */
  noteChange(topics: Topic[] | 'all'): void {
    const isOurs = this.#isWriting;
    this.#isWriting = false;
    this.#roster = undefined;
    const isShared = topics === 'all' || this.#shareable?.topics.some((topic) => topics.includes(topic));
    if (isShared) this.#shared = undefined;
    if (isShared || isOurs) this.#tell.ask();
    if (!isShared || isOurs || topics === 'all') return;
    for (const work of [this.#write, this.#tell]) work.giveWay(AFTER_HOSTS_KEY_MS, HOST_TYPES_MS);
  }

  /** Resolves once it is on disk. `change` runs inside the write, and may refuse. */
  change(change: RosterChange): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#queued.push({ change, resolve, reject });
      this.#write.ask();
    });
  }

  /** The phone's view as soon as it has another stamp, or null after a while. */
  nextView(phoneId: number, stamp: string, cut: AbortSignal): Promise<PhoneView | null> {
    this.#waiting.get(phoneId)?.answer(null);
    return new Promise((resolve) => {
      const giveUp = (): void => answer(null);
      const timer = setTimeout(giveUp, LONGEST_WAIT_MS);
      const answer = (news: PhoneView | null): void => {
        clearTimeout(timer);
        cut.removeEventListener('abort', giveUp);
        this.#waiting.delete(phoneId);
        this.#lastSeen.set(phoneId, performance.now());
        resolve(news);
      };
      cut.addEventListener('abort', giveUp);
      this.#tell.ask();
      // While others type there is always news, and a phone that got it at once would ask without a pause.
      if (stamp === '') answer(viewOf(seated(this.roster, this.shared), this.shared, phoneId));
      else this.#waiting.set(phoneId, { stamp, answer });
    });
  }

  tellNow(): void {
    this.#tellSome(Infinity);
  }

  end(): void {
    this.#isOver = true;
    clearInterval(this.#clock);
    for (const waiting of this.#waiting.values()) waiting.answer(null);
  }

  get #shareable(): Shareable | undefined {
    return this.#options.shareables.find(({ kind }) => kind === this.subject.kind);
  }

  #isConnected(phoneId: number): boolean {
    return (
      this.#waiting.has(phoneId) || performance.now() - (this.#lastSeen.get(phoneId) ?? -Infinity) < AWAY_MS
    );
  }

  /** Tells the host's windows, and the phones that have waited longest. */
  #tellSome(mostPhones: number): void {
    if (this.#isOver) return;
    const { shared, roster: stored } = this;
    const roster = seated(stored, shared);
    if (roster !== stored) this.change((same) => same).catch(console.error);
    const status = statusOf({ ...this.invitation, subject: this.subject }, roster, shared, (id) =>
      this.#isConnected(id),
    );
    if (JSON.stringify(status) !== this.#lastStatus) this.#options.onstatus(status);
    this.#lastStatus = JSON.stringify(status);
    let told = 0;
    for (const [phoneId, waiting] of this.#waiting) {
      const view = viewOf(roster, shared, phoneId);
      if (view?.stamp === waiting.stamp) continue;
      waiting.answer(view);
      if (++told < mostPhones) continue;
      this.#tell.ask();
      return;
    }
  }

  async #writeQueued(): Promise<void> {
    const { store } = this.#options.context;
    const queued = this.#queued.splice(0);
    const refusals = new Map<object, unknown>();
    try {
      const { shared } = this;
      await store.write([], () => {
        if (this.#isOver) refuse('not-sharing', 'Sideboard has stopped sharing.');
        let roster = seated(this.roster, shared);
        for (const one of queued) {
          try {
            roster = one.change(roster, shared);
          } catch (failure) {
            // These come before any change. Anything else must roll the write back.
            if (!isRefusal(failure, 'refused') && !isRefusal(failure, 'stranger')) throw failure;
            refusals.set(one, failure);
          }
        }
        putRoster(store, roster);
        this.#isWriting = true;
      });
      for (const one of queued) {
        if (refusals.has(one)) one.reject(refusals.get(one));
        else one.resolve();
      }
    } catch (failure) {
      this.#isWriting = false;
      for (const one of queued) one.reject(failure);
    }
  }
}
