import * as z from 'zod';
import { type Campaign, KINDS, type Member } from '../campaign/campaign.ts';
import type { RecordChange } from '../campaign/changes.ts';
import type { Display } from '../campaign/players/display.ts';
import { call } from './contract.ts';
import type { Written } from './library.ts';
import type { Problem } from '../core/problem.ts';

/** `campaigns` is the list of them, and `campaign` what is in one. */
export type CampaignTopic = 'campaigns' | 'campaign';

export interface CampaignSummary {
  id: string;
  name: string;
  /** The name, with a number if an older campaign has it too. */
  title: string;
  detail: string;
}

export interface DeskView {
  campaign: Campaign;
  title: string;
  /** Goes up with every change to a record. */
  revision: number;
}

export interface CampaignChanges extends Omit<DeskView, 'campaign'> {
  changes: RecordChange[];
}

const inCampaign = z.object({ campaignId: z.string() });
const id = z.int().nonnegative();
const kind = z.enum(KINDS);
/** Checked against the record's own schema when it is saved. */
const fields = z.record(z.string(), z.unknown());
const roll = z.object({ dice: z.string(), name: z.string().default('') });
const pixels = z.number().min(1).max(8000);
const coordinate = z.number().min(-1e6).max(1e6);
const view = z.object({
  placeId: id.nullable(),
  level: z.int(),
  x: coordinate,
  y: coordinate,
  scale: z.number().min(0.01).max(1e6),
  width: pixels,
  height: pixels,
});

export const campaignCalls = {
  /** The one that was opened last comes first. */
  'campaign:list': call(z.object({})).returns<CampaignSummary[]>(),
  'campaign:create': call(z.object({ name: z.string().trim().min(1).max(200) })).returns<string>(),
  'campaign:open': call(inCampaign).returns(),
  /** With `inSteps`, it has only the first `ENTITIES_AT_ONCE` entities, and the next call gives as many more. */
  'campaign:desk': call(
    inCampaign.extend({ inSteps: z.boolean().default(false) }),
  ).returns<DeskView | null>(),
  'campaign:entities': call(inCampaign.extend({ afterId: z.int() })).returns<Member[]>(),
  /** What has changed since a revision. Null if the campaign is gone. */
  'campaign:changes': call(inCampaign.extend({ since: z.int() })).returns<CampaignChanges | null>(),

  /** Returns the id of the last one added. */
  'campaign:add': call(
    inCampaign.extend({ kind, records: z.array(fields).min(1).max(100) }),
  ).returns<number>(),
  /** Changes in a row with the same `run` are one step of Undo. */
  'campaign:change': call(
    inCampaign.extend({
      kind: kind.or(z.literal('setting')),
      id,
      fields,
      run: z.string().optional(),
    }),
  ).returns(),
  /** Returns a sentence for each thing that went with them and might be missed. */
  'campaign:remove': call(inCampaign.extend({ kind, ids: z.array(id) })).returns<string[]>(),

  'campaign:roll': call(inCampaign.extend(roll.shape)).returns(),
  /** From the palette. The result comes as a notice, and goes into the history of the campaign opened last. */
  'campaign:roll-anywhere': call(roll).returns(),
  /** Rolls initiative for them, and begins an encounter if none is under way. */
  'campaign:join': call(inCampaign.extend({ ids: z.array(id).min(1) })).returns(),
  'campaign:next-turn': call(inCampaign).returns<string[]>(),
  'campaign:end-encounter': call(inCampaign).returns(),
  /** `dice` may be a plain number. Returns what it came to. */
  'campaign:wound': call(inCampaign.extend({ id, dice: z.string(), heals: z.boolean() })).returns<number>(),
  /** Returns a sentence for each effect that began or ended meanwhile, as do `travel` and `next-turn`. */
  'campaign:pass-time': call(inCampaign.extend({ seconds: z.int() })).returns<string[]>(),
  /** Those of the party who are at `fromId` go. It may be left out while the party is together. */
  'campaign:travel': call(
    inCampaign.extend({ fromId: id.optional(), toId: id, prefer: z.enum(['shortest', 'quickest']) }),
  ).returns<string[]>(),
  'campaign:put': call(inCampaign.extend({ ids: z.array(id), location: z.string() })).returns(),

  /** Returns the new table's id. */
  'campaign:paste-table': call(inCampaign.extend({ name: z.string(), text: z.string() })).returns<number>(),
  /** Returns the id of the row that came up. */
  'campaign:roll-table': call(inCampaign.extend({ id })).returns<number | null>(),
  /** Brings the monsters of a table's last roll into an encounter. */
  'campaign:meet-result': call(inCampaign.extend({ id })).returns(),

  'campaign:roll-hoard': call(inCampaign.extend({ id })).returns(),
  'campaign:split': call(inCampaign.extend({ id, purseIds: z.array(id).min(1) })).returns(),
  /** From a purse, into one, or both. `amount` is coins as booty. Returns the change, in words. */
  'campaign:pay': call(
    inCampaign.extend({ fromId: id.nullable(), toId: id.nullable(), amount: z.string(), text: z.string() }),
  ).returns<string | null>(),

  /** Asks for files. Returns the id of the last one added, or null if the user cancels. */
  'campaign:add-pictures': call(inCampaign).returns<number | null>(),
  /** As a `data:` address. */
  'campaign:picture': call(z.object({ digest: z.string() })).returns<string>(),
  'campaign:add-templates': call(inCampaign).returns<number | null>(),
  'campaign:export-handout': call(
    inCampaign.extend({ id, as: z.enum(['html', 'pdf', 'tpl']) }),
  ).returns<Written | null>(),
  /** As SVG, or as the PNG that the window has made of it. */
  'campaign:export-map': call(
    inCampaign.extend({ view, withSecrets: z.boolean(), png: z.base64().optional() }),
  ).returns<Written | null>(),
  /** Returns the file's warnings. */
  'campaign:load-rules': call(inCampaign).returns<Problem[] | null>(),
  'campaign:export-rules': call(inCampaign.extend({ as: z.enum(['ini', 'csv']) })).returns<Written | null>(),

  /** `to` is a device and `content` a list of fields. An empty one clears the region. */
  'campaign:send': call(
    inCampaign.extend({ to: z.string(), content: z.string(), pcId: id.nullable().default(null) }),
  ).returns(),
  'campaign:display': call(inCampaign).returns<Display | null>(),
};
