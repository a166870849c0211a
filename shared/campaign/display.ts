// The players' display. The desk sends messages to its regions, and it shows those and nothing else.
import type { XmlElement } from '../core/xml/tree.ts';
import { byId, type Campaign, type RecordOf } from './campaign.ts';
import { effectsOn } from './effects.ts';
import { renderHandout } from './handout/render.ts';
import { drawMap, forPlayers } from './map/draw.ts';
import { clampScale, type MapView } from './map/view.ts';
import { isDown, turnOrder } from './members.ts';
import { DEVICE } from './notation/device.ts';
import { getInt, getText, HASH, type HashArray, parseBool } from './notation/hash.ts';
import { valueOf } from './notation/notation.ts';

/** `stage` takes a map or a handout. A message to `chat` is added; one to another region replaces the last. */
export const REGIONS = ['stage', 'order', 'attn', 'chat'] as const;
export type Region = (typeof REGIONS)[number];

export interface Display {
  title: string;
  stage: { kind: 'map' | 'handout'; name: string; tree: XmlElement } | null;
  order: { round: number; turns: Turn[] } | null;
  attention: string;
  chat: { id: number; name: string; text: string }[];
}

interface Turn {
  name: string;
  isCurrent: boolean;
  isDown: boolean;
  /** Only a character's are shown. */
  hp: string | null;
  effects: string[];
}

const LARGEST_VIEW = 8000;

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
export function senderOf({ setting }: Campaign, pcId: number | null): string {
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

export function messagesTo({ messages }: Campaign, region: Region): RecordOf<'messages'>[] {
  return messages.filter(({ to }) => valueOf(DEVICE, to).region === region);
}

export function lastSent(campaign: Campaign, region: Region): HashArray {
  return valueOf(HASH, messagesTo(campaign, region).at(-1)?.content ?? '');
}

export function mapMessage(view: MapView): HashArray {
  return Object.entries(view).flatMap(([key, value]): HashArray =>
    value === null ? [] : [[key, String(value)]],
  );
}

export function displayOf(whole: Campaign): Display {
  const campaign = forPlayers(whole);
  const { name: title, round, turnId } = campaign.setting;
  const turns = turnOrder(campaign).map((member) => ({
    name: member.name,
    isCurrent: member.id === turnId,
    isDown: isDown(member),
    hp: member.kind === 'pc' ? `${member.hp}/${member.maxHp}` : null,
    effects: effectsOn(member, campaign).map(({ name }) => name),
  }));
  return {
    title,
    stage: stageOf(campaign),
    order: round > 0 && showsOrder(campaign) ? { round, turns } : null,
    attention: getText(lastSent(campaign, 'attn'), 'text') ?? '',
    chat: messagesTo(campaign, 'chat').map(({ id, from, content }) => {
      const said = valueOf(HASH, content);
      const name = valueOf(DEVICE, from).role === 'dm' ? 'Game master' : (getText(said, 'name') ?? 'Someone');
      return { id, name, text: getText(said, 'text') ?? '' };
    }),
  };
}

export function showsOrder(campaign: Campaign): boolean {
  return parseBool(getText(lastSent(campaign, 'order'), 'shown') ?? '') ?? false;
}

function stageOf(campaign: Campaign): Display['stage'] {
  const sent = lastSent(campaign, 'stage');
  const handout = byId(campaign.handouts, getInt(sent, 'handout'));
  const rendered = handout && renderHandout(campaign, handout).value;
  if (rendered) return { kind: 'handout', name: rendered.title, tree: rendered.article };
  const number = (key: string, most: number): number =>
    Math.max(-most, Math.min(most, Number(getText(sent, key)) || 0));
  const view = {
    placeId: getInt(sent, 'placeId'),
    level: getInt(sent, 'level') ?? 0,
    x: number('x', 1e6),
    y: number('y', 1e6),
    scale: clampScale(number('scale', Infinity)),
    width: number('width', LARGEST_VIEW),
    height: number('height', LARGEST_VIEW),
  };
  return view.width > 0 && view.height > 0
    ? { kind: 'map', name: 'The map', tree: drawMap(campaign, view) }
    : null;
}
