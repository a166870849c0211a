import type { DeskView } from '#shared/calls/campaign.ts';
import { ENTITIES_AT_ONCE } from '#shared/campaign/campaign.ts';
import { withChanges } from '#shared/campaign/changes.ts';
import { call, onEvent } from '../core/bridge.ts';
import { afterFrames } from '../core/frames.ts';

/** As `Live`, but after an edit it fetches only the records that changed. Undefined at first, and null once it is gone. */
export class LiveCampaign {
  #value = $state.raw<DeskView | null>();
  #queue: Promise<unknown> = Promise.resolve();
  readonly #campaignId: string;

  constructor(campaignId: string) {
    this.#campaignId = campaignId;
    $effect(() => {
      void this.refresh();
      // A change from outside may be a restore, after which revisions mean something else.
      return onEvent('changed', ({ topics }) => {
        if (topics === 'all' || topics.includes('campaign')) void this.refresh(topics === 'all');
      });
    });
  }

  get value(): DeskView | null | undefined {
    return this.#value;
  }

  refresh(isWhole = false): Promise<void> {
    const done = this.#queue.then(async () => {
      this.#value = await this.#load(isWhole ? null : this.#value);
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #load(known: DeskView | null | undefined): Promise<DeskView | null> {
    const campaignId = this.#campaignId;
    if (!known) return this.#loadWhole();
    const news = await call('campaign:changes', { campaignId, since: known.revision });
    if (!news) return null;
    const { title, revision, changes } = news;
    if (changes.length === 0 && title === known.title) return known;
    return { title, revision, campaign: withChanges(known.campaign, changes) };
  }

  /** What is edited between two steps has a later revision, and so is read again by the refresh that it causes. */
  async #loadWhole(): Promise<DeskView | null> {
    const campaignId = this.#campaignId;
    const view = await call('campaign:desk', { campaignId, inSteps: true });
    if (!view || view.campaign.entities.length < ENTITIES_AT_ONCE) return view;
    const { entities } = view.campaign;
    for (let step = entities; step.length === ENTITIES_AT_ONCE; entities.push(...step))
      step = await call('campaign:entities', { campaignId, afterId: entities.at(-1)?.id ?? 0 });
    await afterFrames();
    return view;
  }
}
