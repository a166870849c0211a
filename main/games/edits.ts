import type { Topic } from '#shared/calls/events.ts';
import { SHELF_SCOPE } from '#shared/library/game-routes.ts';
import { type GameFacts, gameScope } from '#shared/library/game.ts';
import { mergeGames } from '../library/games/merge.ts';
import { findOrAddGame, requireGame, updateGame } from '../library/games/store.ts';
import { undoable } from '../library/journal.ts';
import type { Store } from '../store/store.ts';

/** Plays show their game's title. */
const TOPICS: Topic[] = ['games', 'plays'];

const LABELS: Partial<Record<string, string>> = {
  title: 'renaming the game',
  status: 'changing the status',
  expansions: 'changing the expansions',
  tags: 'changing the tags',
  notes: 'changing the notes',
};

/** Returns the game's id. */
export function shelveGame(store: Store, title: string): Promise<string> {
  return undoable(store, { scope: SHELF_SCOPE, label: `adding ${title.trim()}`, topics: ['games'] }, () => {
    const { id } = findOrAddGame(store, { title: title.trim() });
    return updateGame(store, id, { status: 'owned' }).id;
  });
}

export async function changeGame(
  store: Store,
  id: string,
  changes: Partial<GameFacts>,
  run?: string,
): Promise<void> {
  const label = LABELS[Object.keys(changes)[0] ?? ''] ?? 'changing the details';
  const topics: Topic[] = 'title' in changes ? TOPICS : ['games'];
  await undoable(store, { scope: gameScope(requireGame(store, id).id), label, topics, run }, () =>
    updateGame(store, id, changes),
  );
}

/** It is a step of the game that remains, whose page is the one that can still be opened. */
export async function mergeInto(store: Store, id: string, intoId: string): Promise<void> {
  const [from, into] = [requireGame(store, id), requireGame(store, intoId)];
  const label = `merging ${from.title} into ${into.title}`;
  await undoable(store, { scope: gameScope(into.id), label, topics: TOPICS }, () =>
    mergeGames(store, from.id, into.id),
  );
}
