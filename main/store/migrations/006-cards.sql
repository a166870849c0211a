-- The format that a deck is checked against, once the user has chosen one.
CREATE TABLE deck_formats (
  deck_id TEXT PRIMARY KEY REFERENCES decks (id) ON DELETE CASCADE,
  code TEXT NOT NULL
) STRICT;
