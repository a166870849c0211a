-- A module of the user's that follows no file may have been written in the editor, so it counts as edited.
INSERT INTO items (kind, id, origin, is_edited)
SELECT 'modules', id, origin, origin = 'user' AND path IS NULL FROM modules;

INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'modules', id, content ->> '$.info.name', removed_at FROM modules WHERE removed_at IS NOT NULL
UNION ALL
SELECT 'sheets', CAST(id AS TEXT), content ->> '$.module.info.name', removed_at FROM sheets WHERE removed_at IS NOT NULL
ORDER BY removed_at;

ALTER TABLE modules DROP COLUMN origin;
ALTER TABLE modules DROP COLUMN removed_at;

ALTER TABLE sheets RENAME TO released_sheets;

-- In columns, so that a step of Undo holds only the part that it changed.
CREATE TABLE sheets (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  module_id TEXT NOT NULL,
  -- JSON: a ScoreModule, a list of SheetPlayers and a list of names.
  module TEXT NOT NULL,
  players TEXT NOT NULL,
  expansions TEXT NOT NULL,
  game_id TEXT REFERENCES games ON DELETE SET NULL,
  -- The play that it completes or corrects.
  play_id INTEGER REFERENCES play_log ON DELETE SET NULL,
  played_at INTEGER NOT NULL,
  notes TEXT NOT NULL,
  setup TEXT NOT NULL,
  totals_hidden INTEGER NOT NULL,
  used_at INTEGER NOT NULL,
  -- JSON: a GameTimer.
  timer TEXT NOT NULL,
  is_winner_chosen INTEGER NOT NULL
) STRICT;

INSERT INTO sheets
SELECT
  id,
  content ->> '$.moduleId',
  content -> '$.module',
  (
    SELECT json_group_array(json_set(seat.value, '$.playerId', (
      SELECT CAST(id AS TEXT) FROM players WHERE name = trim(seat.value ->> '$.name') COLLATE NOCASE
    )) ORDER BY seat.key)
    FROM json_each(content, '$.players') seat
  ),
  content -> '$.expansions',
  (SELECT game_id FROM game_items WHERE kind = 'modules' AND item_id = content ->> '$.moduleId'),
  (SELECT id FROM play_log WHERE id = CAST(content ->> '$.playId' AS INTEGER)),
  content ->> '$.playedAt',
  content ->> '$.notes',
  content ->> '$.setup',
  content ->> '$.totalsHidden',
  content ->> '$.playedAt',
  json_object('before', 0, 'runningSince', NULL),
  content ->> '$.module.lowestWins' IS TRUE
FROM released_sheets;

-- A general sheet began under the name of its kind, which names no game.
UPDATE sheets SET module = json_set(module, '$.info.name', '')
WHERE module_id LIKE 'general:%' AND play_id IS NULL
  AND module ->> '$.info.name' IN ('Free categories', 'Round by round');

-- The sheet that a play was scored on.
CREATE TABLE play_sheets (
  play_id INTEGER PRIMARY KEY REFERENCES play_log ON DELETE CASCADE,
  module_id TEXT NOT NULL,
  played_module INTEGER NOT NULL REFERENCES played_modules,
  -- JSON: a list of names, and a list of {playerId, answers} in the order of the sheet.
  expansions TEXT NOT NULL,
  columns TEXT NOT NULL
) STRICT;

CREATE INDEX play_sheets_by_module ON play_sheets (played_module);

INSERT INTO play_sheets
SELECT id, module_id, played_module, expansions, (
  SELECT json_group_array(json_object('playerId', CAST(player_id AS TEXT), 'answers', json(answers)) ORDER BY position)
  FROM play_results WHERE play_id = p.id
)
FROM plays p;

DROP TABLE released_sheets;
DROP TABLE play_results;
DROP TABLE score_players;
DROP TABLE plays;
