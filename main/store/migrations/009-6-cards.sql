INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'card-lists', id, name, removed_at FROM card_lists WHERE removed_at IS NOT NULL ORDER BY removed_at;

ALTER TABLE card_lists DROP COLUMN removed_at;

INSERT OR IGNORE INTO game_items (kind, item_id, game_id)
SELECT 'card-lists', l.id, g.game_id FROM card_lists l, game_items g WHERE g.kind = 'card-games' AND g.item_id = 'lotr';

-- The imported card games. This is read often, and must stay small.
CREATE TABLE card_games (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  family TEXT,
  -- JSON: the game's names in other programs, and the hosts that its pictures are on.
  outside_ids TEXT NOT NULL,
  picture_hosts TEXT NOT NULL,
  printings INTEGER NOT NULL,
  sets INTEGER NOT NULL,
  -- A digest of all that the game holds.
  edition TEXT NOT NULL
) STRICT;

CREATE TABLE card_game_parts (
  game_id TEXT NOT NULL REFERENCES card_games ON DELETE CASCADE,
  -- `definition`, `printings`, or a field's key after a colon for its column.
  part TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (game_id, part)
) STRICT;

-- Each card once, so that the palette finds it without loading its game.
CREATE TABLE card_names (
  game_id TEXT NOT NULL REFERENCES card_games ON DELETE CASCADE,
  -- Its folded name, with a space before every word.
  words TEXT NOT NULL,
  card_id TEXT NOT NULL,
  name TEXT NOT NULL,
  detail TEXT NOT NULL,
  PRIMARY KEY (game_id, words, card_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE card_picture_sources (
  game_id TEXT PRIMARY KEY,
  folder TEXT,
  -- JSON: the hosts that the user has agreed to download from. Null until the user has answered.
  allowed_hosts TEXT,
  -- Whether pictures came with the game in a zip, and lie among the downloaded ones.
  has_unpacked INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO card_picture_sources (game_id, folder, allowed_hosts)
SELECT 'lotr', folder, iif(download, '["i.lotrtcgpc.net"]', '[]') FROM card_picture_settings;

DROP TABLE card_picture_settings;
