-- The format that a deck is checked against, once the user has chosen one.
CREATE TABLE deck_formats (
  deck_id TEXT PRIMARY KEY REFERENCES decks (id) ON DELETE CASCADE,
  code TEXT NOT NULL
) STRICT;

-- The companions that a deck starts with, whom odds and sample hands leave out.
CREATE TABLE deck_fellowships (
  deck_id TEXT PRIMARY KEY REFERENCES decks (id) ON DELETE CASCADE,
  -- JSON: a card id for each copy.
  card_ids TEXT NOT NULL
) STRICT;

CREATE TABLE deck_versions (
  id INTEGER PRIMARY KEY,
  deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- JSON: a Deck.
  content TEXT NOT NULL,
  saved_at INTEGER NOT NULL,
  removed_at INTEGER
) STRICT;

CREATE INDEX deck_versions_by_deck ON deck_versions (deck_id);

-- The user's lists of card text. Where two have the same card, the later one wins.
CREATE TABLE card_lists (
  position INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  -- The path or address that it came from, and a digest of its bytes.
  origin TEXT NOT NULL UNIQUE,
  digest TEXT NOT NULL,
  text_count INTEGER NOT NULL,
  card_count INTEGER NOT NULL,
  removed_at INTEGER
) STRICT;

-- Apart from the above, which is read often and must stay small.
CREATE TABLE card_list_contents (
  list_id TEXT PRIMARY KEY REFERENCES card_lists (id) ON DELETE CASCADE,
  -- JSON: the cards and sets that it adds, and pairs of card id and text.
  additions TEXT NOT NULL,
  texts TEXT NOT NULL,
  source BLOB NOT NULL
) STRICT;

-- One row at most.
CREATE TABLE card_picture_settings (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  folder TEXT,
  download INTEGER NOT NULL
) STRICT;
