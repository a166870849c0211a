import fs from 'node:fs';
import Database from 'better-sqlite3';
import MiniSearch from 'minisearch';
import { gameOf } from '#shared/cards/game-data.ts';
import { JsonLists } from '#shared/cards/import/json/lists.ts';
import { CardSearch } from '#shared/cards/search/card-search.ts';
import { fold, foldWords } from '#shared/core/fold.ts';
import { ProblemLog } from '#shared/core/problem.ts';
import { sample, seededRandom } from '#shared/core/random.ts';
import { largeGame } from './large-game.ts';
import { median, report } from './measure.ts';

const ROUNDS = 3;
const QUERIES = 25;

/** All three match every word by its beginning, in the same fields, and must find the same printings. */
export default function () {
  const game = readGame(largeGame().file);
  const searched = game.definition.fields.filter(({ isSearched }) => isSearched);
  const documents = game.printings.map((card, id) => ({
    id,
    name: fold(card.title),
    rest: fold([...searched, 'text'].map((field) => game.cell(card, field)).join(' ')),
  }));
  const ours = new CardSearch(game);
  const peers = { MiniSearch: miniSearch(documents), FTS5: fts5(documents) };

  const picked = sample(seededRandom(1), game.printings, QUERIES);
  const kinds = {
    'whole names': picked.map(({ title }) => fold(title)),
    'the first three letters': picked.map(({ title }) => fold(title).slice(0, 3)),
    'two words of text': picked.map((card) => foldWords(game.cell(card, 'text')).slice(1, 3).join(' ')),
  };
  for (const [kind, queries] of Object.entries(kinds)) {
    const time = (find) => {
      const began = performance.now();
      for (const query of queries) find(query);
      return performance.now() - began;
    };
    const inOrder = (rows) => rows.toSorted((a, b) => a - b).join();
    const expected = queries.map((query) => inOrder(ours.find(query).cards.map(({ id }) => game.rowOf(id))));
    for (const [name, find] of Object.entries(peers)) {
      const differing = queries.find((query, at) => inOrder(find(query)) !== expected[at]);
      if (differing) throw new Error(`${name} disagrees on “${differing}”`);
      const rounds = Array.from({ length: ROUNDS }, () => ({
        own: time((query) => ours.find(query)),
        peer: time(find),
      }));
      const own = median(rounds.map((round) => round.own));
      report(`${QUERIES} searches for ${kind}`, own, name, median(rounds.map(({ peer }) => peer)), {
        atMost: 1,
      });
    }
  }
}

function readGame(file) {
  const lists = new JsonLists();
  const reader = lists.reader(new ProblemLog(file), { id: 'large', title: 'Large' });
  reader.write(fs.readFileSync(file, 'utf8'));
  reader.end();
  return gameOf(lists.finish()[0]);
}

function miniSearch(documents) {
  const index = new MiniSearch({
    fields: ['name', 'rest'],
    tokenize: (text) => text.split(' '),
    processTerm: (term) => term,
    searchOptions: { prefix: true, combineWith: 'AND', boost: { name: 2 } },
  });
  index.addAll(documents);
  return (query) => index.search(query).map(({ id }) => id);
}

/** In memory and with indexes of prefixes, which is as fast as it gets. Like the others, it ranks what it finds. */
function fts5(documents) {
  const database = new Database(':memory:');
  database.exec("CREATE VIRTUAL TABLE cards USING fts5(name, rest, prefix='2 3')");
  const insert = database.prepare('INSERT INTO cards (rowid, name, rest) VALUES (?, ?, ?)');
  database.transaction(() => documents.forEach(({ id, name, rest }) => insert.run(id, name, rest)))();
  const select = database.prepare('SELECT rowid FROM cards WHERE cards MATCH ? ORDER BY rank').pluck();
  return (query) =>
    select.all(
      query
        .split(' ')
        .map((word) => `"${word}"*`)
        .join(' '),
    );
}
