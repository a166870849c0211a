INSERT INTO items (kind, id, origin) SELECT 'packages', id, origin FROM packages;

INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'packages', p.id, c.editions ->> '$[#-1].title', removed_at
FROM packages p JOIN package_copies c ON c.id = copy_id WHERE removed_at IS NOT NULL;

INSERT INTO bin (kind, item_id, title, removed_at)
SELECT 'matches', CAST(m.id AS TEXT), c.editions ->> '$[#-1].title', removed_at
FROM matches m JOIN package_copies c ON c.id = copy_id WHERE removed_at IS NOT NULL;

ALTER TABLE packages DROP COLUMN origin;
ALTER TABLE packages DROP COLUMN removed_at;
ALTER TABLE matches DROP COLUMN removed_at;

-- A match has its own copy of the package, and so outlasts the package: its id is no longer a foreign key.
ALTER TABLE matches ADD COLUMN package TEXT NOT NULL DEFAULT '';
UPDATE matches SET package = package_id;
ALTER TABLE matches DROP COLUMN package_id;
ALTER TABLE matches RENAME COLUMN package TO package_id;
