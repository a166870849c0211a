-- Covers and photos, by the digest of their bytes.
CREATE TABLE pictures (
  id TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
) STRICT;

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  -- The title as it is matched. Null where SQL made the row, since SQL cannot fold accents.
  title_key TEXT,
  bgg_id INTEGER,
  year INTEGER,
  min_players INTEGER,
  max_players INTEGER,
  min_minutes INTEGER,
  minutes INTEGER,
  weight REAL,
  is_cooperative INTEGER NOT NULL DEFAULT 0,
  lowest_wins INTEGER NOT NULL DEFAULT 0,
  status TEXT CHECK (status IN ('owned', 'wished', 'once-owned')),
  -- These three are JSON lists.
  best_players TEXT NOT NULL DEFAULT '[]',
  expansions TEXT NOT NULL DEFAULT '[]',
  tags TEXT NOT NULL DEFAULT '[]',
  notes TEXT NOT NULL DEFAULT '',
  cover TEXT,
  -- A merged game stays, so that its id, title and BGG id lead to the game that it became.
  merged_into TEXT REFERENCES games
) STRICT;

CREATE INDEX games_by_title ON games (title_key);
CREATE INDEX games_by_bgg_id ON games (bgg_id);
CREATE INDEX games_merged ON games (merged_into) WHERE merged_into IS NOT NULL;

-- Nothing cascades from a game to what belongs to it, so Undo of an import leaves a game that has come to be needed.
CREATE TABLE game_items (
  kind TEXT NOT NULL,
  item_id TEXT NOT NULL,
  game_id TEXT NOT NULL REFERENCES games,
  PRIMARY KEY (kind, item_id)
) STRICT;

CREATE INDEX game_items_by_game ON game_items (game_id, kind);

CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  colour INTEGER NOT NULL,
  -- A merged player stays, so that open sheets and imports find who they became.
  merged_into INTEGER REFERENCES players
) STRICT;

CREATE INDEX players_by_name ON players (name_key);
CREATE INDEX players_merged ON players (merged_into) WHERE merged_into IS NOT NULL;

CREATE TABLE play_log (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game_id TEXT NOT NULL REFERENCES games,
  date TEXT NOT NULL,
  time TEXT,
  minutes INTEGER,
  location TEXT NOT NULL DEFAULT '',
  outcome TEXT NOT NULL DEFAULT 'unrecorded'
    CHECK (outcome IN ('competitive', 'teams', 'won', 'lost', 'unrecorded')),
  lowest_wins INTEGER NOT NULL DEFAULT 0,
  is_counted INTEGER NOT NULL DEFAULT 1,
  scenario TEXT NOT NULL DEFAULT '',
  notes TEXT NOT NULL DEFAULT '',
  -- JSON: a list of names, a list of picture ids, and a PlaySetup.
  expansions TEXT NOT NULL DEFAULT '[]',
  photos TEXT NOT NULL DEFAULT '[]',
  setup TEXT,
  -- What an import knows it by, here and in any library that it is exported to.
  source TEXT NOT NULL UNIQUE DEFAULT ('sideboard:' || lower(hex(randomblob(8)))),
  -- Drawn anew with each change to the play or its seats, so that a copy in memory can tell that it is stale.
  stamp INTEGER NOT NULL DEFAULT (random() & 0xffffffff)
) STRICT;

CREATE INDEX play_log_by_date ON play_log (date, time);
CREATE INDEX play_log_by_game ON play_log (game_id, date, is_counted);
CREATE INDEX play_log_stamps ON play_log (id, stamp);

CREATE TABLE play_seats (
  play_id INTEGER NOT NULL REFERENCES play_log ON DELETE CASCADE,
  position INTEGER NOT NULL,
  -- Null for a guest.
  player_id INTEGER REFERENCES players,
  guest_name TEXT NOT NULL DEFAULT '',
  colour INTEGER,
  score REAL,
  rank INTEGER,
  tie_breaker TEXT NOT NULL DEFAULT '',
  is_winner INTEGER NOT NULL DEFAULT 0,
  team TEXT NOT NULL DEFAULT '',
  role TEXT NOT NULL DEFAULT '',
  is_first INTEGER NOT NULL DEFAULT 0,
  is_new INTEGER NOT NULL DEFAULT 0,
  deck_id TEXT,
  deck_name TEXT,
  -- JSON: a list of [title, points].
  categories TEXT NOT NULL DEFAULT '[]',
  PRIMARY KEY (play_id, position)
) STRICT, WITHOUT ROWID;

CREATE INDEX play_seats_by_player ON play_seats (player_id);
CREATE INDEX play_seats_by_deck ON play_seats (deck_id) WHERE deck_id IS NOT NULL;

-- Undo of a correction may bring back a player or a game that has been merged into another since.
CREATE TRIGGER seat_follows_merge AFTER INSERT ON play_seats
WHEN (SELECT merged_into FROM players WHERE id = new.player_id) IS NOT NULL BEGIN
  UPDATE play_seats SET player_id = (SELECT merged_into FROM players WHERE id = new.player_id)
  WHERE play_id = new.play_id AND position = new.position;
END;

CREATE TRIGGER play_follows_merge AFTER UPDATE OF game_id ON play_log
WHEN (SELECT merged_into FROM games WHERE id = new.game_id) IS NOT NULL BEGIN
  UPDATE play_log SET game_id = (SELECT merged_into FROM games WHERE id = new.game_id) WHERE id = new.id;
END;

-- Everything that names a game. Those of one title meet in one game, which takes the id and title of the first.
CREATE TABLE named_games (
  position INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  item_id TEXT NOT NULL,
  title TEXT NOT NULL,
  game_id TEXT NOT NULL,
  title_key TEXT AS (
    replace(replace(replace(replace(replace(lower(title), ' ', ''), '-', ''), ':', ''), '''', ''), '’', '')
  )
) STRICT;

INSERT INTO named_games (kind, item_id, title, game_id)
VALUES ('card-games', 'lotr', 'The Lord of the Rings TCG', 'lotr');

INSERT INTO named_games (kind, item_id, title, game_id)
SELECT 'games', id, coalesce((
  SELECT nullif(trim(title), '') FROM game_files WHERE game_id = g.id AND expansion_id = ''
  ORDER BY locale <> 'en', locale NOT LIKE 'en%', locale
), id), id
FROM randomizer_games g ORDER BY id;

INSERT INTO named_games (kind, item_id, title, game_id)
SELECT 'modules', id, coalesce(nullif(trim(content ->> '$.info.name'), ''), id), id FROM modules ORDER BY id;

INSERT INTO named_games (kind, item_id, title, game_id)
SELECT 'packages', p.id, coalesce(nullif(trim(editions ->> '$[#-1].title'), ''), p.name), lower(p.id)
FROM packages p JOIN package_copies c ON c.id = copy_id ORDER BY p.id;

INSERT INTO named_games (kind, item_id, title, game_id)
SELECT 'catalogues', id, title, id FROM own_catalogues ORDER BY id;

-- A play follows its module, whatever that was called at the time. Only the others go by their name.
INSERT INTO named_games (kind, item_id, title, game_id)
SELECT 'plays', game, min(game_name), replace(game, ' ', '-') FROM plays
WHERE module_id NOT IN (SELECT id FROM modules) GROUP BY game;

UPDATE named_games AS n SET game_id = game_id || '-' || position
WHERE EXISTS (
  SELECT 1 FROM named_games o WHERE o.game_id = n.game_id AND o.title_key <> n.title_key AND o.position < n.position
);

UPDATE named_games AS n SET (game_id, title) = (
  SELECT game_id, title FROM named_games o WHERE o.title_key = n.title_key ORDER BY position
);

INSERT OR IGNORE INTO games (id, title) SELECT game_id, title FROM named_games ORDER BY position;

UPDATE games SET bgg_id = 2603, year = 2001, min_players = 2, max_players = 6, minutes = 45, weight = 2.9 WHERE id = 'lotr';

INSERT INTO game_items (kind, item_id, game_id)
SELECT kind, item_id, game_id FROM named_games WHERE kind <> 'plays'
UNION ALL SELECT 'decks', id, 'lotr' FROM decks
UNION ALL SELECT 'card-lists', id, 'lotr' FROM card_lists
UNION ALL
SELECT 'collections', id, coalesce(
  (SELECT game_id FROM named_games WHERE kind IN ('catalogues', 'games') AND item_id = catalogue_id), 'lotr'
) FROM collections;

INSERT INTO players (id, name, name_key, colour) SELECT id, name, key, colour FROM score_players;

INSERT INTO play_log (id, game_id, date, time, outcome, lowest_wins, notes, expansions, setup)
SELECT
  id,
  coalesce(
    (SELECT game_id FROM named_games WHERE kind = 'modules' AND item_id = module_id),
    (SELECT game_id FROM named_games WHERE kind = 'plays' AND item_id = game)
  ),
  coalesce(date(played_at / 1000, 'unixepoch', 'localtime'), '9999-12-31'),
  strftime('%H:%M', played_at / 1000, 'unixepoch', 'localtime'),
  'competitive',
  lowest_wins,
  notes,
  expansions,
  iif(setup = '', NULL, json_object('cards', json('[]'), 'extras', json('[]'), 'switches', json('[]'), 'text', setup))
FROM plays;

INSERT INTO play_seats (play_id, position, player_id, guest_name, colour, score, rank, is_winner, categories)
SELECT play_id, position, player_id, iif(player_id IS NULL, 'Player ' || seat, ''), colour, total, place, won, categories
FROM play_results;

INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'plays', CAST(id AS TEXT), p.game_name || ', ' || date, p.removed_at
FROM plays p JOIN play_log USING (id) WHERE p.removed_at IS NOT NULL ORDER BY p.removed_at;

UPDATE games SET lowest_wins = coalesce(
  (SELECT lowest_wins FROM play_log WHERE game_id = games.id ORDER BY date DESC, id DESC), 0
);

DROP TABLE named_games;
