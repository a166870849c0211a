import { expect } from 'vitest';
import { gameOf } from '#shared/cards/game-data.ts';
import { cockatriceReader } from '#shared/cards/import/cockatrice.ts';
import { GameBuilder } from '#shared/cards/import/game-builder.ts';
import { JsonLists } from '#shared/cards/import/json/lists.ts';
import { readPlugin } from '#shared/cards/import/lackey/plugin.ts';
import { mergeGames } from '#shared/cards/import/merge.ts';
import { readOctgn } from '#shared/cards/import/octgn.ts';
import { readOwnFile, writeOwnFile } from '#shared/cards/import/own-file.ts';
import { FileLogs } from '#shared/cards/import/reading.ts';
import { kindOfGameFile } from '#shared/cards/import/recognise.ts';
import { readCardTable } from '#shared/cards/import/table.ts';
import { parseMarkup } from '#shared/cards/markup.ts';
import { searchOf } from '#shared/cards/search/card-search.ts';
import {
  ARKHAM,
  COCKATRICE,
  LACKEY_MAGIC,
  OCTGN,
  ORCHARD_ROWS,
  orchardPlugin,
  POKEMON,
  SCRYFALL,
  tabbed,
} from '#test/main/cards/game-samples.ts';
import { source, textOf } from '#test/support/files.ts';

const NAMING = { id: 'sample', title: 'Sample' };
const sourcesOf = (files) => Object.entries(files).map(([file, content]) => source(content, file));

/** Whatever games a reader gives can be searched, exported and imported again. */
function target(samples, read) {
  const run = (bytes) => {
    kindOfGameFile(bytes);
    const logs = new FileLogs();
    for (const data of logs.attempt('sample', () => read(bytes, logs)) ?? []) {
      if (!data?.ids.length) continue;
      const again = mergeGames(readOwnFile(writeOwnFile(data)), data);
      expect(searchOf(gameOf(again)).find('').printings).toBe(data.ids.length);
    }
    return { problems: logs.problems };
  };
  return { samples, run };
}

function feed(reader, bytes) {
  for (const piece of textOf(bytes).match(/[^]{1,300}/gu) ?? []) reader.write(piece);
  reader.end();
  return reader;
}

function readPluginWith(changes, logs) {
  const files = sourcesOf({ ...orchardPlugin(), ...changes });
  return readPlugin(files[0], files, 'en', logs);
}

const PLUGIN_FILES = { ...orchardPlugin(), 'orchard/setlist.txt': '1\ncarddata.txt\n1\nEarly\n1\nSpring\n' };

export default {
  ...Object.fromEntries(
    Object.entries(PLUGIN_FILES).map(([file, sample]) => [
      `a plugin’s ${file.split('/').at(-1)}`,
      target([sample], (bytes, logs) => [readPluginWith({ [file]: bytes }, logs)]),
    ]),
  ),
  'a plugin’s cards of Magic': target([LACKEY_MAGIC], (bytes, logs) => {
    const files = sourcesOf({
      'magic/plugininfo.txt': '<deckzone><label>Deck</label></deckzone>',
      'magic/sets/cards.txt': bytes,
    });
    return [readPlugin(files[0], files, 'en', logs)];
  }),
  'a JSON list of cards': target([SCRYFALL, POKEMON, ARKHAM], (bytes, logs) => {
    const lists = new JsonLists();
    feed(lists.reader(logs.of('sample'), NAMING), bytes);
    return lists.finish();
  }),
  'a Cockatrice database': target([COCKATRICE], (bytes, logs) => [
    feed(cockatriceReader(logs.of('sample')), bytes).game(),
  ]),
  'an OCTGN game or set': target(Object.values(OCTGN), (bytes, logs) => [
    readOctgn(sourcesOf({ 'changed.xml': bytes, ...OCTGN }), logs),
  ]),
  'a table of cards': target([tabbed(ORCHARD_ROWS)], (bytes, logs) => {
    const builder = new GameBuilder();
    readCardTable(textOf(bytes), builder, logs.of('sample'));
    return [builder.finish(NAMING)];
  }),
  'an exported card game': target([writeOwnFile(readPluginWith({}, new FileLogs()))], (bytes) => [
    readOwnFile(textOf(bytes)),
  ]),
  'card text': {
    samples: ['<b>Pay</b> {R} or [credit]<br>[[Lamp]] &amp; <i>rest</i>'],
    run: (bytes) => parseMarkup(textOf(bytes)),
  },
};
