import { fileExtension, fileName, pathParts } from '../../../core/paths.ts';
import type { Source } from '../../../core/problem.ts';
import { decodeHead, decodeText } from '../../../core/text.ts';
import type { GameData } from '../../game-data.ts';
import { GameBuilder } from '../game-builder.ts';
import { readLooseXml, tagsIn, textIn } from '../loose-xml.ts';
import { nameGame, titled } from '../names.ts';
import type { FileLogs } from '../reading.ts';
import { isLackeyHeader } from '../recognise.ts';
import { toStarters } from '../starters.ts';
import { readLackeyCards } from './cards.ts';
import { readPictureAddresses } from './pictures.ts';
import { readFormats, readPacks, readSetList, readZones } from './settings.ts';

/** A LackeyCCG plugin: its `plugininfo.txt`, and all the files in and below that one's folder. */
export function readPlugin(
  info: Source,
  all: readonly Source[],
  language: string,
  logs: FileLogs,
): GameData | null {
  const files = all.filter(({ file }) => ['txt', 'xml', 'dek'].includes(fileExtension(file)));
  const named = (pattern: RegExp): Source[] =>
    inLanguage(
      files.filter(({ file }) => pattern.test(fileName(file))),
      language,
    );
  const read = <Value>(source: Source | undefined, reader: (text: string) => Value): Value | undefined =>
    source && logs.attempt(source.file, () => reader(decodeText(source.bytes)), 'warning');

  const setList = read(named(/^setlist\.txt$/i)[0], readSetList);
  const listed = read(named(/^listofcarddatafiles\.txt$/i)[0], (text) =>
    tagsIn(readLooseXml(text), 'filetoinclude').map((tag) => tag.text.trim()),
  );
  const cardFiles = chooseCardFiles(files, listed?.length ? listed : (setList?.files ?? []), language, logs);
  if (cardFiles.length === 0) {
    return logs
      .of(info.file)
      .error(
        'no-cards',
        'The plugin’s card files are missing. Drop its whole folder, as Lackey has installed it. A card file begins with Name, Set and ImageFile, with tabs between them.',
      );
  }

  const updates = named(/^updatelist\.txt$/i).map(({ bytes }) => decodeText(bytes));
  const addressFiles = files.filter(
    ({ file, bytes }) => /url/i.test(fileName(file)) || /^CardImageURLs:/i.test(decodeHead(bytes)),
  );
  const addressOf = readPictureAddresses([...updates, ...addressFiles.map(({ bytes }) => decodeText(bytes))]);
  const builder = new GameBuilder();
  for (const { file, bytes } of cardFiles) {
    logs.attempt(file, () => {
      readLackeyCards(decodeText(bytes), builder, logs.of(file), addressOf);
    });
  }

  const tree = read(info, readLooseXml);
  const starters = toStarters([
    ...files.filter(({ file }) => fileExtension(file) === 'dek'),
    ...files.filter(isTextDeck),
  ]);
  const installedAs = /^([^\t\n<]{1,100})\t/.exec(updates[0] ?? '')?.[1]?.trim();
  const inDecks = starters.map(({ text }) => /<game>([^<]+)</.exec(text)?.[1]?.trim()).find(Boolean);
  const name = installedAs || (tree && textIn(tree, 'pluginname')) || inDecks;
  const naming = name ? titled(name) : nameGame(info.file);
  const formats = read(named(/^formats\.txt$/i)[0], readFormats);
  const data = builder.finish({
    ...naming,
    outsideIds: {
      lackey: name || naming.title,
      ...(inDecks && inDecks !== name && { lackeyAlias: inDecks }),
    },
    zones: tree ? readZones(tree) : [],
    formats: formats?.length ? formats : (setList?.formats ?? []),
    starters,
  });
  const packs = named(/^packdefinitions.*\.xml$/i).flatMap(
    (source) => read(source, (text) => readPacks(text, data.definition.fields, logs.of(source.file))) ?? [],
  );
  return { ...data, definition: { ...data.definition, packs } };
}

/** Those that the plugin names, or else all that look like one. */
function chooseCardFiles(
  files: readonly Source[],
  listed: readonly string[],
  language: string,
  logs: FileLogs,
): Source[] {
  const keyOf = (file: string): string => fileName(file).toLowerCase();
  const wanted = listed.map(keyOf);
  const candidates = files.filter(
    ({ file, bytes }) =>
      wanted.includes(keyOf(file)) ||
      isLackeyHeader(
        decodeHead(bytes)
          .trimStart()
          .split(/[\r\n]/, 1)[0] ?? '',
      ),
  );
  const unique = inLanguage(candidates, language);
  const own = wanted.flatMap((name) => unique.filter(({ file }) => keyOf(file) === name));
  const chosen = own.length > 0 ? own : unique;
  for (const left of candidates.filter((source) => !chosen.includes(source))) {
    const reason = unique.includes(left)
      ? 'the plugin does not list it'
      : 'the plugin has another of its name, which was taken';
    logs.of(left.file).warn('unused-card-file', `Left out this card file, since ${reason}.`);
  }
  return chosen;
}

/** One file of each name: that in a folder named for the language, or for English, or else the one nearest the top. */
function inLanguage(files: readonly Source[], language: string): Source[] {
  const rank = ({ file }: Source): number => {
    const folders = pathParts(file.toLowerCase());
    return (folders.includes(language) ? 0 : folders.includes('en') ? 100 : 200) + folders.length;
  };
  return [...Map.groupBy(files, ({ file }) => fileName(file).toLowerCase()).values()].flatMap((same) =>
    same.toSorted((a, b) => rank(a) - rank(b)).slice(0, 1),
  );
}

function isTextDeck({ file, bytes }: Source): boolean {
  const lines = decodeHead(bytes)
    .split(/[\r\n]+/, 8)
    .filter(Boolean);
  return (
    fileExtension(file) === 'txt' &&
    lines.length > 1 &&
    lines.every((line) => /^\d+\t[^\t]+\s*$|^[^\t]+:\s*$/.test(line))
  );
}
