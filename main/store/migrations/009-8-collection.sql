INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'collections', id, name, unixepoch() * 1000 FROM collections WHERE removed;

ALTER TABLE collections DROP COLUMN removed;
ALTER TABLE collections ADD COLUMN used_at INTEGER;

-- Edited is whatever holds more than the one file that it was filled from.
INSERT INTO items (kind, id, origin, is_edited)
SELECT 'collections', collection_id, 'user', 1 FROM collection_history WHERE direction = 'undo'
GROUP BY collection_id HAVING count(*) > 1 OR min(label) NOT LIKE 'importing %';

INSERT INTO journal (scope, stack, label, topics, changes)
SELECT 'collections/' || collection_id, direction, label, '["collections"]', (
  SELECT json_group_array(json_patch(
    json_object('table', 'collection_cards', 'key', json_object('collection_id', collection_id, 'card_id', value ->> 0)),
    iif(value ->> 1 IS NULL, '{}', json_object('row', json_object(
      -- Joining it with nothing makes text of JSON.
      'words', (value ->> '$[1].words') || '',
      'lots', (value ->> '$[1].lots') || '',
      'goal', value ->> '$[1].goal',
      'copies', (SELECT coalesce(sum(lot.value ->> 'count'), 0) FROM json_each(card.value, '$[1].lots') lot)
    )))
  )) FROM json_each(holdings) card
) FROM collection_history ORDER BY id;

DROP TABLE collection_history;

ALTER TABLE collection_cards DROP COLUMN detailed;
ALTER TABLE collection_cards DROP COLUMN summary;
-- The order of the list, in which a window reads it page by page.
ALTER TABLE collection_cards ADD COLUMN position TEXT AS (
  printf('%s%s%09d%s%s%s', words ->> 'set', char(1), words ->> 'number', words ->> 'name', char(1), card_id)
);
CREATE INDEX collection_cards_in_order ON collection_cards (collection_id, position);
CREATE INDEX collection_cards_copies ON collection_cards (collection_id, copies);

-- The cards that changed last, by an edit, an import or Undo, so that a window need read only those again.
CREATE TABLE collection_changes (
  revision INTEGER PRIMARY KEY AUTOINCREMENT,
  collection_id TEXT NOT NULL,
  card_id TEXT NOT NULL
) STRICT;

CREATE TRIGGER collection_card_added AFTER INSERT ON collection_cards BEGIN
  INSERT INTO collection_changes (collection_id, card_id) VALUES (NEW.collection_id, NEW.card_id);
END;
CREATE TRIGGER collection_card_changed AFTER UPDATE ON collection_cards BEGIN
  INSERT INTO collection_changes (collection_id, card_id) VALUES (NEW.collection_id, NEW.card_id);
END;
CREATE TRIGGER collection_card_removed AFTER DELETE ON collection_cards BEGIN
  INSERT INTO collection_changes (collection_id, card_id) VALUES (OLD.collection_id, OLD.card_id);
END;
CREATE TRIGGER collection_changes_trimmed AFTER INSERT ON collection_changes BEGIN
  DELETE FROM collection_changes WHERE revision <= NEW.revision - 1000;
END;

-- Drawn anew with each change to its cards, so that a copy in memory can tell that it is stale.
ALTER TABLE own_catalogues ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
-- Whether it was given cards that nobody owned. Only then does completion mean anything.
ALTER TABLE own_catalogues ADD COLUMN is_checklist INTEGER NOT NULL DEFAULT 0;

UPDATE own_catalogues SET is_checklist = EXISTS (
  SELECT 1 FROM own_cards o WHERE o.catalogue_id = own_catalogues.id AND NOT EXISTS (
    SELECT 1 FROM collections c JOIN collection_cards h ON h.collection_id = c.id
    WHERE c.catalogue_id = o.catalogue_id AND h.card_id = o.id AND h.copies > 0
  )
);

ALTER TABLE own_cards ADD COLUMN rarity TEXT NOT NULL DEFAULT '';
-- Its words as Ctrl+K compares them. Null where they have letters that SQL cannot fold.
ALTER TABLE own_cards ADD COLUMN search_key TEXT;

UPDATE own_cards SET search_key = lower(replace(trim(name || ' ' || code || ' ' || set_name || ' ' || number), '''', ''))
WHERE name || code || set_name || number NOT GLOB '*[^ -~]*';

CREATE INDEX own_cards_by_words ON own_cards (catalogue_id, search_key);
