CREATE TABLE collections (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  catalogue_id TEXT NOT NULL
) STRICT;

CREATE TABLE collection_lots (
  id INTEGER PRIMARY KEY,
  collection_id TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
  card_id TEXT NOT NULL,
  count INTEGER NOT NULL CHECK (count > 0)
) STRICT;

CREATE INDEX collection_lots_by_card ON collection_lots (collection_id, card_id);

INSERT INTO collections (id, name, catalogue_id) VALUES ('default', 'My collection', 'lotr');
