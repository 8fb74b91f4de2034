-- +goose Up

-- The accounts that may not play.
CREATE TABLE bans (
    account TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
