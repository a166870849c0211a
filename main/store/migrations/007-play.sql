-- Packages share many files, pictures above all, so each content is kept once.
CREATE TABLE package_contents (
  digest TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
) STRICT;

-- A package as one import brought it. Rows never change, so a match stays on what it began with.
CREATE TABLE package_copies (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Of all its paths and contents.
  digest TEXT NOT NULL UNIQUE,
  -- JSON: a list of Editions, oldest first.
  editions TEXT NOT NULL
) STRICT;

CREATE TABLE package_files (
  copy_id INTEGER NOT NULL REFERENCES package_copies ON DELETE CASCADE,
  path TEXT NOT NULL,
  digest TEXT NOT NULL REFERENCES package_contents,
  PRIMARY KEY (copy_id, path)
) STRICT, WITHOUT ROWID;

CREATE INDEX package_files_by_content ON package_files (digest);

CREATE TABLE packages (
  id TEXT PRIMARY KEY COLLATE NOCASE,
  -- Its folder's name, which is its id unless another package had that first.
  name TEXT NOT NULL,
  origin TEXT NOT NULL CHECK (origin IN ('starter', 'user')),
  copy_id INTEGER NOT NULL REFERENCES package_copies,
  -- The file, if it came as a rulesheet alone.
  rulesheet_path TEXT,
  -- The address that it was downloaded from, and the newest version that was last seen there.
  repository TEXT,
  offered_version INTEGER,
  removed_at INTEGER
) STRICT;

CREATE INDEX packages_by_name ON packages (name);

CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  package_id TEXT NOT NULL REFERENCES packages,
  copy_id INTEGER NOT NULL REFERENCES package_copies,
  version INTEGER NOT NULL,
  -- JSON: Settings.
  settings TEXT NOT NULL,
  -- The position that it stands at. Later ones have been undone.
  turn INTEGER NOT NULL,
  -- JSON: for each role, the move that it has handed in for this turn, or null.
  choices TEXT NOT NULL,
  played_at INTEGER NOT NULL,
  removed_at INTEGER
) STRICT;

CREATE INDEX matches_by_copy ON matches (copy_id);

-- Every position is kept, so that looking at a match never runs its rules.
CREATE TABLE match_positions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  -- JSON: a Step and a Position.
  step TEXT NOT NULL,
  position TEXT NOT NULL,
  UNIQUE (match_id, turn)
) STRICT;
