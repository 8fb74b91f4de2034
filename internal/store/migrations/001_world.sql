-- +goose Up

-- The seed of the world's Ed25519 key.
CREATE TABLE identity (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    seed BLOB NOT NULL
) STRICT;

-- Who a character is. name_key is the name with case and spacing folded away.
CREATE TABLE accounts (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password TEXT NOT NULL DEFAULT ''
) STRICT, WITHOUT ROWID;

-- The SHA-256 of each public key that opens an account.
CREATE TABLE keys (
    hash    BLOB PRIMARY KEY,
    account TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The avatar that a player last uploaded.
CREATE TABLE uploads (
    account TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    content BLOB NOT NULL
) STRICT;

CREATE INDEX uploads_by_address ON uploads (address);

-- The state of play. The values are JSON, in the forms that internal/world/record.go gives.
CREATE TABLE characters (
    id    TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;

CREATE TABLE records (
    scene TEXT NOT NULL,
    key   TEXT NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (scene, key)
) STRICT;

CREATE TABLE shared (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
