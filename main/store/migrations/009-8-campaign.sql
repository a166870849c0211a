INSERT INTO items (kind, id, origin, is_edited)
SELECT 'campaigns', id, origin, origin = 'user' FROM campaigns;

INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'campaigns', c.id, r.content ->> 'name', c.removed_at
FROM campaigns c JOIN campaign_records r ON r.campaign_id = c.id AND r.kind = 'setting'
WHERE c.removed_at IS NOT NULL ORDER BY c.removed_at;

ALTER TABLE campaigns DROP COLUMN origin;
ALTER TABLE campaigns DROP COLUMN removed_at;

-- Every version of a record: the present one, without a step, and those that Undo and Redo would put back.
CREATE TEMP TABLE campaign_versions AS
SELECT NULL AS step_id, 0 AS position, campaign_id, kind, id, content FROM campaign_records
UNION ALL
SELECT s.id, j.key, s.campaign_id, j.value ->> 0, j.value ->> 1, j.value ->> 2 FROM campaign_steps s, json_each(s.rows) j;

CREATE TEMP TABLE campaign_names AS
SELECT campaign_id, kind, id, content ->> 'name' AS name, content ->> 'kind' = 'device' AS is_device
FROM campaign_records WHERE kind IN ('purses', 'hoards', 'places', 'entities');

CREATE INDEX temp.campaign_names_by_kind ON campaign_names (campaign_id, kind, id);

UPDATE campaign_versions SET content = json_insert(content, '$.hadTurnIds', json('[]')) WHERE kind = 'setting';

UPDATE campaign_versions SET content = json_insert(content, '$.secret', json('false'))
WHERE kind IN ('effects', 'hoards', 'purses', 'ledger', 'journal');

-- The ledger and the journal held only names. To keep a secret, a line must know the records that it names.
-- A step links to none, since it may go back to before they were there.
UPDATE campaign_versions AS v SET content = json_insert(content,
  '$.playersText', NULL,
  '$.purseId', (SELECT min(n.id) FROM campaign_names n WHERE v.step_id IS NULL AND n.campaign_id = v.campaign_id AND n.kind = 'purses'
    AND v.content ->> 'purse' = n.name),
  '$.otherPurseId', (SELECT min(n.id) FROM campaign_names n WHERE v.step_id IS NULL AND n.campaign_id = v.campaign_id AND n.kind = 'purses'
    AND v.content ->> 'text' IN ('From ' || n.name, 'To ' || n.name)),
  '$.hoardId', (SELECT min(n.id) FROM campaign_names n WHERE v.step_id IS NULL AND n.campaign_id = v.campaign_id AND n.kind = 'hoards'
    AND instr((v.content ->> 'text') || ', with ', 'Share of ' || n.name || ', with ') = 1),
  '$.entityIds', json((SELECT json_group_array(n.id) FROM campaign_names n
    WHERE v.step_id IS NULL AND v.content ->> 'text' GLOB 'Share of *, with *' AND n.campaign_id = v.campaign_id AND n.kind = 'entities'
    AND n.is_device AND instr(substr(v.content ->> 'text', instr(v.content ->> 'text', ', with ')), n.name))))
WHERE kind = 'ledger';

UPDATE campaign_versions AS v SET content = json_insert(content,
  '$.placeIds', json((SELECT json_group_array(n.id) FROM campaign_names n
    WHERE v.step_id IS NULL AND v.content ->> 'text' GLOB 'Travelled from *' AND n.campaign_id = v.campaign_id AND n.kind = 'places'
    AND instr(v.content ->> 'text', ' ' || n.name))),
  '$.entityIds', json((SELECT json_group_array(n.id) FROM campaign_names n
    WHERE v.step_id IS NULL AND v.content ->> 'text' GLOB 'An encounter ended *' AND n.campaign_id = v.campaign_id AND n.kind = 'entities'
    AND instr(v.content ->> 'text', ' ' || n.name))))
WHERE kind = 'journal';

UPDATE campaign_records AS r SET content = v.content FROM campaign_versions v
WHERE v.step_id IS NULL AND (v.campaign_id, v.kind, v.id) = (r.campaign_id, r.kind, r.id) AND v.content <> r.content;

INSERT INTO journal (scope, stack, label, run, topics, changes)
SELECT 'campaigns/' || s.campaign_id, s.stack, s.name, NULL, '["campaign","campaigns"]', json_group_array(
  json_patch(
    json_object('table', 'campaign_records', 'key', json_object('campaign_id', v.campaign_id, 'kind', v.kind, 'id', v.id)),
    json_object('row', json(iif(v.content IS NULL, NULL, json_object('content', v.content || ''))))))
FROM campaign_steps s JOIN campaign_versions v ON v.step_id = s.id GROUP BY s.id ORDER BY s.id;

-- Every record that a campaign has ever had, and when it last changed. A window asks for what changed since it
-- last looked, and a new record gets an id above all of these. It has no primary key, so Undo leaves it alone.
CREATE TABLE campaign_revisions (
  campaign_id TEXT NOT NULL REFERENCES campaigns,
  kind TEXT NOT NULL,
  id INTEGER NOT NULL,
  revision INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX campaign_revisions_by_record ON campaign_revisions (campaign_id, kind, id);
CREATE INDEX campaign_revisions_in_order ON campaign_revisions (campaign_id, revision);

INSERT INTO campaign_revisions SELECT DISTINCT campaign_id, kind, id, 0 FROM campaign_versions;

CREATE TRIGGER campaign_record_added AFTER INSERT ON campaign_records BEGIN
  INSERT INTO campaign_revisions VALUES (NEW.campaign_id, NEW.kind, NEW.id,
    (SELECT coalesce(max(revision), 0) + 1 FROM campaign_revisions WHERE campaign_id = NEW.campaign_id))
  ON CONFLICT DO UPDATE SET revision = excluded.revision;
END;

CREATE TRIGGER campaign_record_changed AFTER UPDATE ON campaign_records BEGIN
  UPDATE campaign_revisions SET revision = (SELECT max(revision) + 1 FROM campaign_revisions WHERE campaign_id = OLD.campaign_id)
  WHERE campaign_id = OLD.campaign_id AND kind = OLD.kind AND id = OLD.id;
END;

CREATE TRIGGER campaign_record_removed AFTER DELETE ON campaign_records BEGIN
  UPDATE campaign_revisions SET revision = (SELECT max(revision) + 1 FROM campaign_revisions WHERE campaign_id = OLD.campaign_id)
  WHERE campaign_id = OLD.campaign_id AND kind = OLD.kind AND id = OLD.id;
END;

-- So that an edit finds the few entities that it concerns. main/campaign/entities.ts has the same expressions.
CREATE INDEX campaign_entities_in_encounter ON campaign_records (campaign_id, kind, content ->> 'initiative' IS NOT NULL)
WHERE kind = 'entities';
CREATE INDEX campaign_entities_by_number ON campaign_records (campaign_id, kind, content ->> 'kind', content ->> 'number')
WHERE kind = 'entities';
CREATE INDEX campaign_entities_by_place
ON campaign_records (campaign_id, kind, CAST(('[' || replace(content -> 'location', ',', '","') || ']') ->> 4 AS INTEGER))
WHERE kind = 'entities';

DROP TABLE campaign_versions;
DROP TABLE campaign_names;
DROP TABLE campaign_steps;
