-- +goose Up

-- What has been ruled of an account: a "ban", a "mute", or its "block" of the account in object. The
-- world's own "lock" has no account, and the hash of its password for an object.
CREATE TABLE rulings (
    account TEXT NOT NULL,
    kind    TEXT NOT NULL,
    object  TEXT NOT NULL,
    PRIMARY KEY (account, kind, object)
) STRICT, WITHOUT ROWID;
