import type { TableView } from '#shared/calls/randomizer.ts';
import { fold } from '#shared/core/fold.ts';
import { call } from '../../core/bridge.ts';
import { copyText } from '../../core/clipboard.ts';
import { navigate } from '../../core/navigation.svelte.ts';
import { notify } from '../../core/notices.svelte.ts';

export async function play({ game }: TableView): Promise<void> {
  const entry = { gameId: game.id, entryId: await call('randomizer:play', { gameId: game.id }) };
  notify({
    text: `Marked this ${game.noun} as played.`,
    undo: () => call('randomizer:change-entry', { ...entry, changes: { played: false } }),
  });
}

export async function copy({ game }: TableView): Promise<void> {
  await copyText((await call('randomizer:share', { gameId: game.id })).text, `the ${game.noun}`);
}

/** Opens a new sheet with the set-up attached. */
export async function scoreWith({ game, options }: TableView, moduleId: string): Promise<void> {
  const { text } = await call('randomizer:share', { gameId: game.id });
  const sheetId = await call('score:start', { moduleId, players: options.players, setup: text });
  navigate({ tool: 'scores', path: ['sheets', sheetId] });
}

/** False if no score module has the game's id or title. */
export async function scoreWithMatch(view: TableView): Promise<boolean> {
  const modules = await call('score:modules', {});
  const match =
    modules.find(({ id }) => id === view.game.id) ??
    modules.find(({ name }) => fold(name) === fold(view.game.title));
  if (match) await scoreWith(view, match.id);
  return match !== undefined;
}
