import { messagesTo, REGIONS, senderOf } from '#shared/campaign/messages.ts';
import { DEVICE } from '#shared/campaign/notation/device.ts';
import { HASH } from '#shared/campaign/notation/hash.ts';
import { either } from '#shared/campaign/notation/scanner.ts';
import { refuse } from '../core/refusal.ts';
import type { Draft } from './draft.ts';
import { requireValue } from './notations.ts';

const MOST_CHAT_LINES = 200;

export function send(draft: Draft, to: string, content: string, pcId: number | null): void {
  const device = requireValue(DEVICE, to);
  const region = REGIONS.find((known) => known === device.region);
  if (device.role !== 'pc' || !region)
    refuse('bad-address', `The players’ display has the role pc, and the region ${either(REGIONS)}.`);
  const earlier = messagesTo({ messages: draft.where('messages') }, region);
  const gone = region === 'chat' && content ? earlier.slice(0, 1 - MOST_CHAT_LINES) : earlier;
  for (const { id } of gone) draft.delete('messages', id);
  if (!content) return;
  // The name goes with the line, which may outlast its speaker.
  const speaker = pcId === null ? null : draft.require('entities', pcId);
  const signature = speaker && !speaker.secret ? ` ${HASH.write([['name', speaker.name]])}` : '';
  draft.add('messages', { from: senderOf(draft, pcId), to, content: content + signature });
}
