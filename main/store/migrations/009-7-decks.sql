ALTER TABLE decks ADD COLUMN card_game_id TEXT NOT NULL DEFAULT 'lotr';
-- JSON: the digests of a Save that has begun, so that its file is known as ours even if the Save never finishes.
ALTER TABLE decks ADD COLUMN saving TEXT;

CREATE INDEX decks_by_time ON decks (updated_at);
CREATE INDEX decks_being_saved ON decks (id) WHERE saving IS NOT NULL;

-- The formats that the user has edited or added.
CREATE TABLE deck_rules (
  card_game_id TEXT NOT NULL,
  code TEXT NOT NULL,
  position INTEGER NOT NULL,
  -- JSON: a DeckFormat.
  content TEXT NOT NULL,
  PRIMARY KEY (card_game_id, code)
) STRICT;

INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'decks', id, name, removed_at FROM decks WHERE removed_at IS NOT NULL
UNION ALL
SELECT 'deck-versions', CAST(v.id AS TEXT), d.name || ': ' || v.name, v.removed_at
FROM deck_versions v JOIN decks d ON d.id = v.deck_id WHERE v.removed_at IS NOT NULL
ORDER BY 4;

-- A deck's time tells a window that its content has changed, so each step gets one of its own.
INSERT INTO journal (scope, stack, label, topics, changes)
SELECT
  'decks/' || d.id,
  stack,
  CASE cause
    WHEN 'add' THEN 'adding a card'
    WHEN 'remove' THEN 'removing a card'
    WHEN 'notes' THEN 'typing the notes'
    WHEN 'file' THEN 'loading the file'
    ELSE 'a change'
  END,
  '["decks"]',
  json_array(json_object(
    'table', 'decks',
    'key', json_object('id', d.id),
    'set', json_object('content', s.content, 'updated_at', d.updated_at - s.id)
  ))
FROM deck_steps s JOIN decks d ON d.id = s.deck_id ORDER BY s.id;

DROP TABLE deck_steps;
ALTER TABLE decks DROP COLUMN removed_at;
ALTER TABLE deck_versions DROP COLUMN removed_at;
