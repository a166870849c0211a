INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'games', id, coalesce((
  SELECT title FROM game_files WHERE game_id = g.id AND expansion_id = '' ORDER BY locale <> 'en', locale
), id), removed_at
FROM randomizer_games g WHERE removed_at IS NOT NULL ORDER BY removed_at;

-- Only the editor stored a game's own file as having come alone.
INSERT INTO items (kind, id, origin, is_edited, is_bundled)
SELECT 'games', game_id, iif(max(came_with = 'starter'), 'starter', 'user'),
  max(is_edited OR (expansion_id = '' AND came_with = 'alone')), max(came_with = 'starter')
FROM game_files GROUP BY game_id;

ALTER TABLE randomizer_games DROP COLUMN removed_at;
-- Null until the user chooses one for this game.
ALTER TABLE randomizer_games ADD COLUMN locale TEXT;
ALTER TABLE randomizer_games ADD COLUMN picture_folder TEXT;

-- Files that a game once had, which an export into the same folder must take away.
CREATE TABLE dropped_game_files (
  game_id TEXT NOT NULL REFERENCES randomizer_games ON DELETE CASCADE,
  locale TEXT NOT NULL,
  expansion_id TEXT NOT NULL,
  PRIMARY KEY (game_id, locale, expansion_id)
) STRICT;

CREATE TABLE named_setups (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game_id TEXT NOT NULL REFERENCES randomizer_games ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- JSON: a Setup.
  setup TEXT NOT NULL
) STRICT;

CREATE INDEX named_setups_by_game ON named_setups (game_id, name);

ALTER TABLE game_history ADD COLUMN play_id INTEGER REFERENCES play_log ON DELETE SET NULL;

-- What follows moves the set-ups that were played to the log of plays.
CREATE TABLE played_titles (
  game_id TEXT, card_id TEXT, locale TEXT, title TEXT, PRIMARY KEY (game_id, card_id, locale)
) STRICT;

INSERT OR IGNORE INTO played_titles
SELECT game_id, card.value ->> 'id', locale, card.value ->> 'title' FROM game_files, json_each(content, '$.cards') card
WHERE game_id IN (SELECT game_id FROM game_history WHERE played_at IS NOT NULL);

-- One that was also scored is there already: the nearest play within a day whose text names every card.
CREATE TABLE scored_setups AS
SELECT h.id AS entry_id, p.id AS play_id,
  abs(h.played_at / 1000 - unixepoch(p.date || ' ' || coalesce(p.time, '12:00'), 'utc')) AS gap
FROM game_history h JOIN play_log p
  ON p.date BETWEEN date(h.played_at / 1000, 'unixepoch', 'localtime', '-1 day')
    AND date(h.played_at / 1000, 'unixepoch', 'localtime', '+1 day')
WHERE h.played_at IS NOT NULL AND p.setup IS NOT NULL AND NOT EXISTS (
  SELECT 1 FROM json_each(h.setup, '$.cards') card WHERE NOT EXISTS (
    SELECT 1 FROM played_titles t
    WHERE t.game_id = h.game_id AND t.card_id = card.value AND instr(p.setup ->> 'text', t.title)
  )
);

UPDATE game_history SET play_id = pair.play_id
FROM (
  SELECT entry_id, play_id, min(gap) FROM (SELECT entry_id, play_id, min(gap) AS gap FROM scored_setups GROUP BY play_id)
  GROUP BY entry_id
) pair WHERE pair.entry_id = id;

INSERT INTO play_log (game_id, date, time, notes, setup, source)
SELECT
  (SELECT game_id FROM game_items WHERE kind = 'games' AND item_id = h.game_id),
  coalesce(date(played_at / 1000, 'unixepoch', 'localtime'), '9999-12-31'),
  strftime('%H:%M', played_at / 1000, 'unixepoch', 'localtime'),
  note,
  json_object('switches', json('[]'), 'text', (
    SELECT coalesce(group_concat(coalesce((
      SELECT title FROM played_titles WHERE game_id = h.game_id AND card_id = card.value
      ORDER BY locale IS NOT (SELECT value FROM settings WHERE key = 'game-locale'), locale <> 'en'
    ), card.value), ', '), '') FROM json_each(h.setup, '$.cards') card
  )),
  'sideboard:set-up-' || id || '-' || played_at
FROM game_history h WHERE played_at IS NOT NULL AND play_id IS NULL ORDER BY played_at, id;

UPDATE game_history SET play_id = (
  SELECT id FROM play_log WHERE source = 'sideboard:set-up-' || game_history.id || '-' || played_at
) WHERE played_at IS NOT NULL AND play_id IS NULL;

UPDATE play_log SET setup = json_set(
  play_log.setup,
  '$.cards', h.setup -> 'cards',
  '$.extras', json((SELECT json_group_array(value ->> 'id') FROM json_each(h.setup, '$.extras')))
) FROM game_history h WHERE h.play_id = play_log.id;

INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'set-ups', CAST(h.id AS TEXT), g.title || ', ' || coalesce(date(drawn_at / 1000, 'unixepoch', 'localtime'), ''), removed_at
FROM game_history h JOIN game_items i ON i.kind = 'games' AND i.item_id = h.game_id JOIN games g ON g.id = i.game_id
WHERE removed_at IS NOT NULL
UNION ALL
SELECT 'plays', CAST(p.id AS TEXT), g.title || ', ' || p.date, removed_at
FROM game_history h JOIN play_log p ON p.id = h.play_id JOIN games g ON g.id = p.game_id
WHERE removed_at IS NOT NULL AND p.source LIKE 'sideboard:set-up-%';

DROP TABLE played_titles;
DROP TABLE scored_setups;
DROP INDEX game_history_by_game;
ALTER TABLE game_history DROP COLUMN played_at;
ALTER TABLE game_history DROP COLUMN removed_at;

CREATE INDEX game_history_by_game ON game_history (game_id);
CREATE INDEX game_history_by_play ON game_history (play_id);
