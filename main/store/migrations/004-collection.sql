CREATE TABLE collections (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  catalogue_id TEXT NOT NULL,
  removed INTEGER NOT NULL DEFAULT 0,
  -- The dropped file that it was last filled from, so that the same file does not come in twice.
  file TEXT,
  file_digest TEXT
) STRICT;

CREATE TABLE collection_cards (
  collection_id TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
  card_id TEXT NOT NULL,
  words TEXT NOT NULL, -- JSON
  goal INTEGER NOT NULL,
  -- These three follow from the lots, so that a list of cards need not read those.
  copies INTEGER NOT NULL,
  detailed INTEGER NOT NULL,
  summary TEXT NOT NULL,
  lots TEXT NOT NULL, -- JSON
  PRIMARY KEY (collection_id, card_id)
) STRICT;

CREATE TABLE collection_history (
  id INTEGER PRIMARY KEY,
  collection_id TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
  direction TEXT NOT NULL CHECK (direction IN ('undo', 'redo')),
  label TEXT NOT NULL,
  holdings TEXT NOT NULL -- JSON: what to put back, for each card that the step changed
) STRICT;

CREATE TABLE own_catalogues (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL
) STRICT;

CREATE TABLE own_cards (
  catalogue_id TEXT NOT NULL REFERENCES own_catalogues (id) ON DELETE CASCADE,
  id TEXT NOT NULL,
  code TEXT NOT NULL,
  name TEXT NOT NULL,
  set_name TEXT NOT NULL,
  number TEXT NOT NULL,
  detail TEXT NOT NULL,
  PRIMARY KEY (catalogue_id, id)
) STRICT;

INSERT INTO collections (id, name, catalogue_id) VALUES ('default', 'My collection', 'lotr');
