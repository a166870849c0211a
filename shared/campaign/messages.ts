// The desk sends messages to the regions of the players' display, which shows those and nothing else.
import type { Campaign, RecordOf } from './campaign.ts';
import type { MapView } from './map/view.ts';
import { DEVICE } from './notation/device.ts';
import { getText, HASH, type HashArray, parseBool } from './notation/hash.ts';
import { valueOf } from './notation/notation.ts';

/** `stage` takes a map or a handout. A message to `chat` is added; one to another region replaces the last. */
export const REGIONS = ['stage', 'order', 'attn', 'chat'] as const;
export type Region = (typeof REGIONS)[number];

export function addressOf({ setting }: Campaign, region: Region): string {
  return DEVICE.write({
    role: 'pc',
    userId: 0,
    pcId: 1,
    settingId: setting.id,
    app: 'console',
    region,
    group: null,
  });
}

/** The desk's own address, or that of a character for whom it speaks. */
export function senderOf({ setting }: Pick<Campaign, 'setting'>, pcId: number | null): string {
  const role = pcId === null ? 'dm' : 'pc';
  return DEVICE.write({
    role,
    userId: 1,
    pcId: pcId ?? 0,
    settingId: setting.id,
    app: 'console',
    region: null,
    group: null,
  });
}

export function regionOf({ to }: RecordOf<'messages'>): string | null {
  return valueOf(DEVICE, to).region;
}

export function messagesTo({ messages }: Pick<Campaign, 'messages'>, region: Region): RecordOf<'messages'>[] {
  return messages.filter((message) => regionOf(message) === region);
}

export function lastSent(campaign: Pick<Campaign, 'messages'>, region: Region): HashArray {
  return valueOf(HASH, messagesTo(campaign, region).at(-1)?.content ?? '');
}

export function mapMessage(view: MapView): HashArray {
  return Object.entries(view).flatMap(([key, value]): HashArray =>
    value === null ? [] : [[key, String(value)]],
  );
}

export function showsOrder(campaign: Campaign): boolean {
  return parseBool(getText(lastSent(campaign, 'order'), 'shown') ?? '') ?? false;
}
