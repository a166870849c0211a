import path from 'node:path';
import { error, hasErrors } from '#shared/core/problem.ts';
import { listed } from '#shared/core/words.ts';
import { assembleGame, type GamePack } from '#shared/randomizer/game.ts';
import { readGameFolder } from '#shared/randomizer/game-folder.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { gatherFiles } from '../core/gather.ts';
import { type Found, Refusal } from '../core/refusal.ts';
import { gameFormat } from './format.ts';

/** Reads a game from a folder, a zip or its __game.xml, without touching the library. */
export async function readGameAt(given: string, locale: string): Promise<Found<GamePack>> {
  const gathered = await gatherFiles([path.basename(given) === '__game.xml' ? path.dirname(given) : given]);
  const sources = gathered.value.filter(
    ({ file, bytes }) => gameFormat.recognises(bytes) || fileExtension(file) === 'xml',
  );
  const folder = readGameFolder(sources);
  const problems = [...gathered.problems, ...folder.problems];
  const games: GamePack[] = [];
  for (const [gameId, files] of folder.games) {
    const game = assembleGame(
      files.map(({ content }) => content),
      locale,
    );
    const message = `This expansion is for the game “${gameId}”, whose __game.xml is not with it.`;
    if (game) games.push(game);
    else if (!hasErrors(folder.problems))
      problems.push(...files.map(({ file }) => error('no-game', message, file)));
  }

  const [game, second] = games;
  if (second)
    problems.push(
      error('many-games', `It holds several games: ${listed(games.map(({ id }) => id))}.`, given),
    );
  if (!game && !hasErrors(problems)) problems.push(error('no-game', 'There is no __game.xml in it.', given));
  // A draw from a game with a file missing would look fine and be wrong.
  if (!game || hasErrors(problems)) throw new Refusal(problems);
  return { value: game, problems };
}
