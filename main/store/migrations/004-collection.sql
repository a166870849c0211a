CREATE TABLE collections (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  catalogue_id TEXT NOT NULL,
  removed INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE collection_lots (
  id INTEGER PRIMARY KEY,
  collection_id TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
  card_id TEXT NOT NULL,
  count INTEGER NOT NULL CHECK (count > 0),
  foil INTEGER NOT NULL DEFAULT 0,
  condition TEXT NOT NULL DEFAULT '',
  language TEXT NOT NULL DEFAULT '',
  location TEXT NOT NULL DEFAULT '',
  note TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX collection_lots_by_card ON collection_lots (collection_id, card_id, count);

CREATE TABLE collection_wants (
  collection_id TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
  card_id TEXT NOT NULL,
  count INTEGER NOT NULL CHECK (count > 0),
  PRIMARY KEY (collection_id, card_id)
) STRICT;

INSERT INTO collections (id, name, catalogue_id) VALUES ('default', 'My collection', 'lotr');
