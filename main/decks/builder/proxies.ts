import { imageDimensionsFromData } from 'image-dimensions';
import { fullName } from '#shared/cards/card.ts';
import { type Problem, warning } from '#shared/core/problem.ts';
import { grouped, listed } from '#shared/core/words.ts';
import { copiesIn } from '#shared/decks/deck.ts';
import { type Paper, type Proxy, writeProxyPage } from '#shared/decks/proxies/page.ts';
import { loadCardGame } from '../../cards/games.ts';
import { readCardPicture } from '../../cards/pictures.ts';
import type { Context } from '../../core/context.ts';
import { refuse } from '../../core/refusal.ts';
import { requireDeck } from '../store.ts';

const MOST_PROXIES = 1000;

interface Order {
  deckId: string;
  cards: { id: string; quantity: number }[];
  paper: Paper;
  usesPictures: boolean;
}

/** A card with two faces gets a proxy for each. */
export async function proxyPage(
  context: Context,
  { deckId, cards, paper, usesPictures }: Order,
): Promise<{ html: string; problems: Problem[] }> {
  const { name, cardGameId } = requireDeck(context.store, deckId);
  const game = loadCardGame(context.store, cardGameId);
  if (cards.length === 0) refuse('no-cards', 'There are no cards to print.');
  if (copiesIn(cards) > MOST_PROXIES)
    refuse('limit', `At most ${grouped(MOST_PROXIES)} proxies are printed at once.`);

  const proxies: Proxy[] = [];
  const unpictured: string[] = [];
  for (const { id, quantity } of cards) {
    const card = game.get(id);
    if (!card) continue;
    const front = usesPictures ? await readCardPicture(context, cardGameId, id) : {};
    proxies.push({ card, quantity, side: 'front', picture: pictureAt(front.url) });
    if (usesPictures && front.url === undefined) unpictured.push(fullName(card));
    const back = front.hasBack ? await readCardPicture(context, cardGameId, id, 'back') : {};
    if (back.url !== undefined || (front.url === undefined && game.cell(card, 'backText')))
      proxies.push({ card, quantity, side: 'back', picture: pictureAt(back.url) });
  }
  const problems =
    unpictured.length > 0
      ? [warning('no-picture', `Printed as text, for lack of a picture: ${listed(unpictured, 5)}.`)]
      : [];
  return { html: writeProxyPage(name, proxies, paper, game), problems };
}

function pictureAt(url: string | undefined): Proxy['picture'] {
  if (url === undefined) return undefined;
  const size = imageDimensionsFromData(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'));
  return { url, isWide: size !== undefined && size.width > size.height };
}
