import type { Campaign } from '#shared/campaign/campaign.ts';
import { messagesTo, REGIONS, senderOf } from '#shared/campaign/display.ts';
import { DEVICE } from '#shared/campaign/notation/device.ts';
import { HASH } from '#shared/campaign/notation/hash.ts';
import { either } from '#shared/campaign/notation/scanner.ts';
import { refuse } from '../core/refusal.ts';
import { add, requireRecord } from './edit.ts';
import { requireValue } from './notations.ts';

const MOST_CHAT_LINES = 200;

export function send(campaign: Campaign, to: string, content: string, pcId: number | null): void {
  const device = requireValue(DEVICE, to);
  const region = REGIONS.find((known) => known === device.region);
  if (device.role !== 'pc' || !region)
    refuse('bad-address', `The players’ display has the role pc, and the region ${either(REGIONS)}.`);
  const earlier = messagesTo(campaign, region);
  const gone = new Set(region === 'chat' && content ? earlier.slice(0, 1 - MOST_CHAT_LINES) : earlier);
  campaign.messages = campaign.messages.filter((message) => !gone.has(message));
  if (!content) return;
  // The name goes with the line, which may outlast its speaker.
  const speaker = pcId === null ? null : requireRecord(campaign, 'entities', pcId);
  const signature = speaker && !speaker.secret ? ` ${HASH.write([['name', speaker.name]])}` : '';
  add(campaign, 'messages', { from: senderOf(campaign, pcId), to, content: content + signature });
}
