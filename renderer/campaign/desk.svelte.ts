import { createContext } from 'svelte';
import type { DeskView } from '#shared/calls/campaign.ts';
import type { OutputOf, SentInput } from '#shared/calls/contract.ts';
import type { Calls } from '#shared/calls/index.ts';
import { nowOf } from '#shared/campaign/calendar.ts';
import type { Campaign, Kind, NewRecord, RecordOf, Setting } from '#shared/campaign/campaign.ts';
import { addressOf, type Region } from '#shared/campaign/messages.ts';
import { HASH, type HashArray } from '#shared/campaign/notation/hash.ts';
import { type HouseRules, rulesOf } from '#shared/campaign/rules.ts';
import { call } from '../core/bridge.ts';
import { currentRoute, navigate, show } from '../core/navigation.svelte.ts';
import { notify } from '../core/notices.svelte.ts';
import type { LiveCampaign } from './live-campaign.svelte.ts';

type DeskCall = Extract<keyof Calls, `campaign:${string}`>;

/** The open campaign, and all that can be done to it. */
export class Desk {
  readonly id: string;
  readonly #live: LiveCampaign;
  /** What was last there, for the moment between a campaign's removal and that of its screen. */
  #last: DeskView;

  constructor(id: string, live: LiveCampaign, first: DeskView) {
    [this.id, this.#live, this.#last] = [id, live, first];
  }

  get view(): DeskView {
    return (this.#last = this.#live.value ?? this.#last);
  }

  /** Of its steps of Undo. */
  get scope(): string {
    return `campaigns/${this.id}`;
  }

  get campaign(): Campaign {
    return this.view.campaign;
  }

  get rules(): HouseRules {
    return rulesOf(this.campaign);
  }

  get now(): number {
    return nowOf(this.campaign);
  }

  /** The record that the route points at, in the view that is open. */
  get pickedId(): number {
    return Number(currentRoute().path[2]);
  }

  pick(view: string, id?: number | null): void {
    navigate({ tool: 'campaign', path: [this.id, view, ...(typeof id === 'number' ? [String(id)] : [])] });
  }

  /** Resolves once the outcome is on screen. */
  async do<Name extends DeskCall>(
    name: Name,
    input: Omit<SentInput<Calls[Name]>, 'campaignId'>,
  ): Promise<OutputOf<Calls[Name]>> {
    const outcome = await call(name, { ...input, campaignId: this.id } as SentInput<Calls[Name]>);
    await this.#live.refresh();
    return outcome;
  }

  add<K extends Kind>(kind: K, ...records: NewRecord<K>[]): Promise<number> {
    return this.do('campaign:add', { kind, records });
  }

  async change<K extends Kind>(
    kind: K,
    id: number,
    fields: Partial<RecordOf<K>>,
    run?: string,
  ): Promise<void> {
    await this.do('campaign:change', { kind, id, fields, run });
  }

  async set(fields: Partial<Setting>, run?: string): Promise<void> {
    await this.do('campaign:change', { kind: 'setting', id: this.campaign.setting.id, fields, run });
  }

  async remove(kind: Kind, ...ids: number[]): Promise<void> {
    announce(await this.do('campaign:remove', { kind, ids }));
  }

  async passTime(seconds: number): Promise<void> {
    announce(await this.do('campaign:pass-time', { seconds }));
  }

  async send(region: Region, content: HashArray, pcId: number | null = null): Promise<void> {
    await this.do('campaign:send', {
      to: addressOf(this.campaign, region),
      content: HASH.write(content),
      pcId,
    });
  }

  openDisplay(): void {
    show({ route: { tool: 'campaign', path: [this.id, 'players'] }, ownWindow: true });
  }
}

export const [useDesk, provideDesk] = createContext<Desk>();

export function announce(news: readonly string[]): void {
  if (news.length > 0) notify({ text: news.join(' ') });
}
