// What Scores can do for a game, or for one play of it.
import type { Offer } from '#shared/calls/offers.ts';
import type { SheetRequest } from '#shared/calls/score.ts';
import { listed } from '#shared/core/words.ts';
import { FREE_CATEGORIES, ROUND_BY_ROUND } from '#shared/score/general.ts';
import { MODULE_KIND } from '#shared/score/module.ts';
import { sheetDestination } from '#shared/score/routes.ts';
import { nameOfPlayer, type Sheet, titleOfSheet } from '#shared/score/sheet.ts';
import type { Offers } from '../core/feature.ts';
import { itemsOfGame } from '../library/games/items.ts';
import { findPlay } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { findModule } from './module-store.ts';
import { findPlayedSheet, loggedCategories } from './played-sheets.ts';
import { listSheets } from './sheet-store.ts';

const MOST_OPEN = 3;

export const offers: Offers = ({ store }, { gameId, playId }) => {
  if (gameId !== null && playId !== undefined) return offersForPlay(store, gameId, playId);
  const open = listSheets(store).filter((sheet) => gameId === null || sheet.gameId === gameId);
  return [
    ...open.slice(0, MOST_OPEN).map(continueOffer),
    ...(gameId === null ? [] : sheetOffers(store, gameId)),
  ];
};

function offersForPlay(store: Store, gameId: string, playId: string): Offer[] {
  if (findPlayedSheet(store, playId))
    return [
      scoreOffer('Correct the sheet', 'Its answers, and how they add up', 'score:correct', { playId }),
      scoreOffer('Play again', 'A new sheet for the same players', 'score:play-again', { playId }),
    ];
  const play = findPlay(store, playId);
  return play?.seats.every(({ score }) => score === null) ? sheetOffers(store, gameId, playId) : [];
}

/** One for each module of the game. A game without any gets the general sheets. */
function sheetOffers(store: Store, gameId: string, playId?: string): Offer[] {
  const start = (title: string, detail: string, moduleId: string): Offer =>
    scoreOffer(title, detail, 'score:open', { moduleId, gameId, playId } satisfies SheetRequest);
  const verb = playId === undefined ? 'Score a game' : 'Score this play';
  const modules = itemsOfGame(store, gameId, MODULE_KIND).flatMap((id) => findModule(store, id) ?? []);
  if (modules.length > 0)
    return modules.map(({ id, module: { info } }) =>
      start(
        modules.length > 1 ? `Score with ${info.name}` : verb,
        info.author ? `The sheet by ${info.author}` : 'Your own sheet',
        id,
      ),
    );

  const categories = playId === undefined ? loggedCategories(store, gameId) : [];
  const made = scoreOffer(
    'Make a score sheet from these rows',
    listed(categories, 5),
    'score:module-from-plays',
    { gameId },
  );
  return [
    ...(categories.length > 0 ? [made] : []),
    start(verb, 'By categories that you name', FREE_CATEGORIES),
    start('Score round by round', 'With a running total', ROUND_BY_ROUND),
  ];
}

function scoreOffer(title: string, detail: string, call: string, input: object): Offer {
  return { purpose: 'score', tool: 'scores', title, detail, action: { call, input } };
}

function continueOffer(sheet: Sheet): Offer {
  return {
    purpose: 'continue',
    tool: 'scores',
    title: titleOfSheet(sheet),
    detail: `Score sheet, ${listed(sheet.players.map(nameOfPlayer), 4)}`,
    usedAt: sheet.usedAt,
    action: sheetDestination(sheet.id),
  };
}
