// Checks that need more than one file: names, places and repeats within the files that came together.
import { pathParts } from '../core/paths.ts';
import { error, type Problem, type Source, warning } from '../core/problem.ts';
import { type GameFile, gameIdOf, placeOf } from './game-file.ts';
import { readGameFile } from './read.ts';

export interface ReadGameFile extends Source {
  content: GameFile;
}

export interface GameFolder {
  /** The good files, by the id of their game. */
  games: Map<string, ReadGameFile[]>;
  problems: Problem[];
}

export function readGameFolder(sources: readonly Source[]): GameFolder {
  const problems: Problem[] = [];
  const read: ReadGameFile[] = [];
  for (const source of sources) {
    const { value, problems: found } = readGameFile(source);
    for (const problem of found) problems.push(problem);
    if (value) read.push({ file: source.file, bytes: source.bytes, content: value });
  }

  // Of two files that claim one place, such as `seaside.xml` and `seaside copy.xml`, the rightly named wins.
  const byPlace = new Map<string, ReadGameFile>();
  for (const file of [...read.filter(hasRightName), ...read.filter((other) => !hasRightName(other))]) {
    const place = placeOf(file.content).join('/');
    const rival = byPlace.get(place);
    if (!rival) byPlace.set(place, file);
    else {
      const message = `${rival.file} has the same id and language (${place}), so this file is left out.`;
      problems.push(error('repeated-file', message, file.file));
    }
  }

  const files = [...byPlace.values()];
  const games = Map.groupBy(files, ({ content }) => gameIdOf(content));
  return { games, problems: [...problems, ...checkPlaces(files), ...checkPreferences(files)] };
}

function hasRightName({ file, content }: ReadGameFile): boolean {
  return sameName(pathParts(file).at(-1), placeOf(content)[2]);
}

function sameName(found: string | undefined, wanted: string): boolean {
  return found?.normalize('NFC').toLowerCase() === wanted.toLowerCase();
}

function* checkPlaces(files: readonly ReadGameFile[]): Generator<Problem> {
  for (const file of files) {
    const [game, locale, name] = placeOf(file.content);
    if (!hasRightName(file)) {
      yield warning('misnamed-file', `By its content, this file should be named ${name}.`, file.file);
    }
    // An expansion may come alone from anywhere, so only the game's file speaks for its folder.
    const [gameFolder, localeFolder] = pathParts(file.file).slice(-3, -1);
    if (file.content.kind === 'game' && !(sameName(gameFolder, game) && sameName(localeFolder, locale))) {
      yield warning('misnamed-folder', `By its content, this file belongs in ${game}/${locale}/.`, file.file);
    }
  }
}

function* checkPreferences(files: readonly ReadGameFile[]): Generator<Problem> {
  const holders = new Map<string, string>();
  for (const { file, content } of files) {
    if (content.kind === 'game' || content.preference === null) continue;
    const key = `${content.gameId}/${content.locale}/${content.preference}`;
    const holder = holders.get(key);
    if (holder === undefined) holders.set(key, content.title);
    else {
      const message = `“${holder}” has the preference ${content.preference} too, so the two are listed by title.`;
      yield warning('repeated-preference', message, file);
    }
  }
}
