CREATE TABLE campaigns (
  id TEXT PRIMARY KEY,
  -- A starter campaign becomes the user's with its first change.
  origin TEXT NOT NULL CHECK (origin IN ('starter', 'user')),
  opened_at INTEGER NOT NULL DEFAULT 0,
  removed_at INTEGER
) STRICT;

CREATE TABLE campaign_records (
  campaign_id TEXT NOT NULL REFERENCES campaigns,
  -- `setting`, or the name of one of a Campaign's lists.
  kind TEXT NOT NULL,
  id INTEGER NOT NULL,
  -- JSON: the record.
  content TEXT NOT NULL,
  PRIMARY KEY (campaign_id, kind, id)
) STRICT, WITHOUT ROWID;

-- Rows never change, and campaigns share them.
CREATE TABLE campaign_pictures (
  digest TEXT PRIMARY KEY,
  type TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;

CREATE TABLE campaign_steps (
  id INTEGER PRIMARY KEY,
  campaign_id TEXT NOT NULL REFERENCES campaigns,
  stack TEXT NOT NULL CHECK (stack IN ('undo', 'redo')),
  name TEXT NOT NULL,
  -- What was being typed in, for a step that more typing may join.
  run TEXT,
  -- JSON: a list of [kind, id, content] to put back, with null for a record that was not there.
  rows TEXT NOT NULL
) STRICT;

CREATE INDEX campaign_steps_by_stack ON campaign_steps (campaign_id, stack, id);
