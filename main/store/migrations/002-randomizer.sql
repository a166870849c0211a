CREATE TABLE games (
  id TEXT PRIMARY KEY,
  removed_at INTEGER
) STRICT;

CREATE TABLE game_files (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  locale TEXT NOT NULL,
  -- Empty for the game's own file.
  expansion_id TEXT NOT NULL,
  -- 'starter', 'game' (it came in a folder with its game) or 'alone'.
  came_with TEXT NOT NULL,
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
