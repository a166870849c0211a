CREATE TABLE games (
  id TEXT PRIMARY KEY,
  -- New with every change to its files, so that a parsed game can be kept.
  stamp INTEGER NOT NULL DEFAULT 0,
  removed_at INTEGER
) STRICT;

CREATE TABLE game_files (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  locale TEXT NOT NULL,
  -- Empty for the game's own file.
  expansion_id TEXT NOT NULL,
  title TEXT NOT NULL,
  -- 'starter', 'game' (it came in a folder with its game) or 'alone'.
  came_with TEXT NOT NULL,
  -- Changed in the editor since the last export, so its revision has been raised already.
  is_edited INTEGER NOT NULL,
  -- JSON: a GameFile.
  content TEXT NOT NULL,
  original BLOB NOT NULL,
  PRIMARY KEY (game_id, locale, expansion_id)
) STRICT;

CREATE TABLE game_tables (
  game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
  -- JSON: a Table.
  content TEXT NOT NULL,
  used_at INTEGER NOT NULL
) STRICT;

CREATE TABLE game_history (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  -- JSON: a Setup.
  setup TEXT NOT NULL,
  drawn_at INTEGER NOT NULL,
  played_at INTEGER,
  favourite INTEGER NOT NULL DEFAULT 0,
  note TEXT NOT NULL DEFAULT '',
  removed_at INTEGER
) STRICT;

CREATE INDEX game_history_by_game ON game_history (game_id, played_at);
