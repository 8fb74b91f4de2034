-- Replaces the state of play in main with that in saved, which is in the same format.
-- A migration that adds a table must say here what becomes of it.

-- Accounts are not rolled back: nobody is locked out, and no old password or signed-out key works
-- again, and rulings stand. Those that only the snapshot knows are added, with a suffix if their name
-- has been taken.
INSERT OR IGNORE INTO main.keys
SELECT * FROM saved.keys WHERE account NOT IN (SELECT id FROM main.accounts);

INSERT OR IGNORE INTO main.rulings
SELECT * FROM saved.rulings WHERE account != '' AND account NOT IN (SELECT id FROM main.accounts);

INSERT OR IGNORE INTO main.accounts SELECT * FROM saved.accounts;

INSERT INTO main.accounts (id, name, name_key, password)
SELECT id, name || '.' || substr(id, 1, 6), name_key || '.' || substr(id, 1, 6), password
FROM saved.accounts WHERE id NOT IN (SELECT id FROM main.accounts);

-- Nor are uploads, which belong to accounts.
INSERT OR IGNORE INTO main.uploads SELECT * FROM saved.uploads;

-- Command numbers never go back, or a client that has missed a Done would have its command run a
-- second time. So each character is stripped to that number, which is where a newcomer starts, and
-- then gets the snapshot's record around it.
DELETE FROM main.characters WHERE NOT json_valid(CAST(value AS TEXT));

UPDATE main.characters SET value = CAST(json_object('seq', CAST(value AS TEXT) -> 'seq') AS BLOB);

INSERT INTO main.characters SELECT * FROM saved.characters WHERE true
ON CONFLICT DO UPDATE SET value = CASE
    WHEN NOT json_valid(CAST(excluded.value AS TEXT)) THEN excluded.value
    WHEN CAST(value AS TEXT) ->> 'seq' > CAST(excluded.value AS TEXT) ->> 'seq'
        THEN CAST(json_patch(CAST(excluded.value AS TEXT), CAST(value AS TEXT)) AS BLOB)
    ELSE excluded.value
END;

DELETE FROM main.records;
INSERT INTO main.records SELECT * FROM saved.records;

-- Each timer has as long to go as it had when the snapshot was taken.
UPDATE main.records
SET value = CAST(json_set(CAST(value AS TEXT), '$.due',
    (CAST(value AS TEXT) ->> 'due') + (SELECT CAST(unixepoch('subsec') * 1000 AS INTEGER) - taken FROM saved.snapshot)
) AS BLOB)
WHERE key GLOB 'timer:*' AND json_valid(CAST(value AS TEXT));

DELETE FROM main.shared;
INSERT INTO main.shared SELECT * FROM saved.shared;
