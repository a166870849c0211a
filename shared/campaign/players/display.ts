// What the players' display shows, as plain JSON.
import type { XmlElement } from '../../core/xml/tree.ts';
import type { Campaign } from '../campaign.ts';
import { effectsOn } from '../effects.ts';
import { fillHandout } from '../handout/render.ts';
import { drawMap } from '../map/draw.ts';
import { clampScale } from '../map/view.ts';
import { isDown, turnOrder } from '../members.ts';
import { lastSent, messagesTo, showsOrder } from '../messages.ts';
import { DEVICE } from '../notation/device.ts';
import { getInt, getText, HASH } from '../notation/hash.ts';
import { valueOf } from '../notation/notation.ts';
import { forPlayers, type PlayersCampaign } from './projection.ts';

export interface Display {
  title: string;
  /** `id` is the handout's, or that of the place whose floor plan it is. */
  stage: { kind: 'map' | 'handout'; id: number | null; name: string; tree: XmlElement } | null;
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

/** How many of the latest are shown. */
export const CHAT_LINES = 12;
const LARGEST_VIEW = 8000;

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

function stageOf(campaign: PlayersCampaign): Display['stage'] {
  const sent = lastSent(campaign, 'stage');
  const [handout] = campaign.handouts;
  // The template may be in the middle of being typed. A copy from before might hold what has become secret since.
  const rendered = handout && fillHandout(campaign, handout, { skipsFaults: true }).value;
  if (rendered) return { kind: 'handout', id: handout.id, name: rendered.title, tree: rendered.article };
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
    ? { kind: 'map', id: view.placeId, name: 'The map', tree: drawMap(campaign, view) }
    : null;
}
