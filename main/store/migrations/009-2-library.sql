-- Where an item came from. One without a row is the user's own, and not edited.
CREATE TABLE items (
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  origin TEXT NOT NULL CHECK (origin IN ('starter', 'user')),
  is_edited INTEGER NOT NULL DEFAULT 0,
  -- Whether Sideboard ships an original of it.
  is_bundled INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;

-- So that the starter items are looked at again, and marked as bundled.
DELETE FROM settings WHERE key LIKE 'starter-%';

CREATE TABLE bin (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  item_id TEXT NOT NULL,
  title TEXT NOT NULL,
  removed_at INTEGER NOT NULL,
  -- JSON: the exported files of a version that was replaced. Null for a removed item, whose rows stay where they are.
  files TEXT
) STRICT;

CREATE UNIQUE INDEX bin_by_item ON bin (kind, item_id) WHERE files IS NULL;

CREATE TABLE journal (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  stack TEXT NOT NULL CHECK (stack IN ('undo', 'redo')),
  label TEXT NOT NULL,
  -- What was being typed in, for a step that more typing may join.
  run TEXT,
  -- JSON: a list of Topics, and a list of RowChanges.
  topics TEXT NOT NULL,
  changes TEXT NOT NULL
) STRICT;

CREATE INDEX journal_by_scope ON journal (scope, stack, id);
