CREATE TABLE decks (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  -- JSON: a Deck.
  content TEXT NOT NULL,
  -- The file that Save writes, if there is one.
  path TEXT UNIQUE,
  -- Where it came from, if that is no file to save to: an entry of a zip, or a deck in another format.
  came_from TEXT UNIQUE,
  -- Digests of the file's bytes and of the deck's content when the two last agreed.
  file_digest TEXT,
  synced_digest TEXT,
  -- JSON: the problems from reading the file, until they are dismissed.
  problems TEXT NOT NULL DEFAULT '[]',
  -- 1 if it is made up in real cards.
  built INTEGER NOT NULL DEFAULT 0,
  updated_at INTEGER NOT NULL,
  removed_at INTEGER
) STRICT;

CREATE TABLE deck_sources (
  deck_id TEXT PRIMARY KEY REFERENCES decks (id) ON DELETE CASCADE,
  -- The file as it was first read, and as it was last read.
  original BLOB NOT NULL,
  latest BLOB NOT NULL
) STRICT;

CREATE TABLE deck_steps (
  id INTEGER PRIMARY KEY,
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
  stack TEXT NOT NULL CHECK (stack IN ('undo', 'redo')),
  -- The kind of edit that left this content behind.
  cause TEXT NOT NULL,
  content TEXT NOT NULL
) STRICT;

CREATE INDEX deck_steps_by_deck ON deck_steps (deck_id, stack, id);

CREATE TABLE deck_tags (
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
  tag TEXT NOT NULL COLLATE NOCASE,
  PRIMARY KEY (deck_id, tag)
) STRICT;
