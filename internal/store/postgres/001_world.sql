-- +goose Up

-- The first tables are those of a data folder. Their text is bytea, since scripts and players can
-- make strings that PostgreSQL's text refuses. `SET bytea_output = escape` makes it readable.
CREATE TABLE identity (
    id   integer PRIMARY KEY DEFAULT 1 CHECK (id = 1),
    seed bytea NOT NULL
);

CREATE TABLE accounts (
    id       bytea PRIMARY KEY,
    name     bytea NOT NULL,
    name_key bytea NOT NULL UNIQUE,
    password bytea NOT NULL
);

CREATE TABLE keys (
    hash    bytea PRIMARY KEY,
    account bytea NOT NULL
);
CREATE INDEX ON keys (account);

CREATE TABLE rulings (
    account bytea NOT NULL,
    kind    bytea NOT NULL,
    object  bytea NOT NULL,
    PRIMARY KEY (account, kind, object)
);

CREATE TABLE uploads (
    account bytea PRIMARY KEY,
    address bytea NOT NULL,
    content bytea NOT NULL
);
CREATE INDEX ON uploads (address);

-- The room left in each page lets a character be saved without touching the index.
CREATE TABLE characters (
    id    bytea PRIMARY KEY,
    value bytea NOT NULL
) WITH (fillfactor = 70);

-- A script's keys may be longer than an index allows, so their hashes are indexed.
CREATE TABLE records (
    scene bytea NOT NULL,
    key   bytea NOT NULL,
    value bytea NOT NULL
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX ON records (scene, sha256(key));
CREATE INDEX ON records (scene) WHERE substr(key, 1, 6) = 'timer:';

-- Writers take turns, so versions rise in the order of their commits, and a node that has read up to
-- one has missed nothing below it. A deleted key keeps an empty value until every node has seen that.
CREATE TABLE shared (
    key     bytea NOT NULL,
    value   bytea NOT NULL,
    version bigint GENERATED ALWAYS AS IDENTITY
);
CREATE UNIQUE INDEX ON shared (sha256(key));
CREATE INDEX ON shared (version);
CREATE INDEX ON shared (version) WHERE value = '';

-- Events on their way to a scene, whose owner moves them into its records.
CREATE TABLE mail (
    scene bytea NOT NULL,
    key   bytea NOT NULL,
    value bytea NOT NULL
);
CREATE INDEX ON mail (scene);

-- Each snapshot is a data folder's, in parts.
CREATE TABLE snapshots (
    name    bytea NOT NULL,
    part    integer NOT NULL,
    taken   timestamptz NOT NULL,
    content bytea NOT NULL,
    PRIMARY KEY (name, part)
);

-- A row is one run of one node, and no epoch is used twice. All that a node holds goes with its row.
CREATE TABLE nodes (
    epoch    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    expires  timestamptz NOT NULL,
    script   bytea NOT NULL, -- empty for a node that serves alone
    address  bytea NOT NULL,
    internal bytea NOT NULL,
    inbox    bytea NOT NULL,
    players  bigint NOT NULL DEFAULT 0,
    seen     bigint NOT NULL DEFAULT 0, -- the version of shared that it has read up to
    draining boolean NOT NULL DEFAULT false
);

-- The rest need not survive a crash of PostgreSQL, which ends every epoch.
CREATE UNLOGGED TABLE leases (
    scene  bytea PRIMARY KEY,
    epoch  bigint NOT NULL REFERENCES nodes ON DELETE CASCADE,
    opened boolean NOT NULL DEFAULT false -- its owner knows of it
);
CREATE INDEX ON leases (epoch, opened);

-- Who is playing, and which node alone may write each one's character.
CREATE UNLOGGED TABLE players (
    account  bytea PRIMARY KEY,
    epoch    bigint NOT NULL REFERENCES nodes ON DELETE CASCADE,
    name     bytea NOT NULL,
    name_key bytea NOT NULL,
    owner    boolean NOT NULL,
    scene    bytea NOT NULL,
    passed   timestamptz, -- when they were sent to another node; any may take them from then on
    ousted   smallint     -- why the node is asked to let them go
);
CREATE INDEX ON players (epoch);
CREATE INDEX ON players (name_key);
CREATE INDEX ON players (scene);
CREATE INDEX ON players (epoch) WHERE passed IS NOT NULL OR ousted IS NOT NULL;

-- Events for players who are between nodes, or whom NATS cannot reach.
CREATE UNLOGGED TABLE letters (
    id      bigint GENERATED ALWAYS AS IDENTITY,
    account bytea NOT NULL REFERENCES players ON DELETE CASCADE,
    event   bytea NOT NULL
);
CREATE INDEX ON letters (account);

CREATE VIEW loads AS
SELECT nodes.*, players + (SELECT count(*) FROM leases WHERE leases.epoch = nodes.epoch) AS load FROM nodes;

-- fence starts every commit. Its lock keeps the epoch from being struck until the commit is over, so
-- a scene's next owner reads all that the last one wrote.
-- +goose StatementBegin
CREATE FUNCTION fence(claimed bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM nodes WHERE epoch = claimed AND expires > clock_timestamp() FOR KEY SHARE;
    IF NOT FOUND THEN
        RAISE 'epoch % is over', claimed USING ERRCODE = 'DR001';
    END IF;
END $$;
-- +goose StatementEnd

-- strike ends the epochs whose leases have run out, and those whose process is gone: each holds an
-- advisory lock for as long as its connection is open.
-- +goose StatementBegin
CREATE FUNCTION strike(except_for bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    dead bigint;
BEGIN
    FOR dead IN
        SELECT epoch FROM nodes
        WHERE epoch <> except_for AND (expires <= clock_timestamp() OR pg_try_advisory_xact_lock_shared(epoch))
        ORDER BY epoch
    LOOP
        -- A node that was paused within a commit would keep its locks for ever.
        PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user AND application_name = 'diorama epoch ' || dead;
        DELETE FROM nodes WHERE epoch = dead;
    END LOOP;
END $$;
-- +goose StatementEnd
