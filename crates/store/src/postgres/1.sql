CREATE TABLE anygo_schema (version BIGINT NOT NULL);
INSERT INTO anygo_schema VALUES (0);

CREATE TABLE anygo_games (
    id TEXT COLLATE "C" PRIMARY KEY,
    created BIGINT NOT NULL,
    length BIGINT NOT NULL,
    summary TEXT NOT NULL,
    listed BOOLEAN NOT NULL,
    deadline BIGINT,
    has_work BOOLEAN NOT NULL,
    -- The server that has claimed the computer's work, and when, on the service clock.
    worker BIGINT,
    claimed BIGINT
) WITH (fillfactor = 80);
CREATE INDEX anygo_games_listed ON anygo_games (created) WHERE listed;
CREATE INDEX anygo_games_due ON anygo_games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX anygo_games_work ON anygo_games (id) WHERE has_work;

CREATE TABLE anygo_log (
    game TEXT COLLATE "C" NOT NULL,
    length BIGINT NOT NULL,
    entries TEXT NOT NULL,
    PRIMARY KEY (game, length)
);
-- To compress a long record would hold up the rest of its batch.
ALTER TABLE anygo_log ALTER entries SET STORAGE EXTERNAL;

CREATE TABLE anygo_servers (
    id BIGINT PRIMARY KEY,
    up BIGINT NOT NULL,
    -- Milliseconds since 1970 by the database's clock, or 0 after a graceful stop.
    seen BIGINT NOT NULL
);

-- The database's time, so that the servers' own clocks need not agree.
CREATE FUNCTION anygo_now() RETURNS BIGINT LANGUAGE sql STABLE
AS 'SELECT (extract(epoch FROM statement_timestamp()) * 1000)::bigint';

-- A server that has missed five heartbeats is taken for dead.
CREATE VIEW anygo_live_servers AS SELECT id FROM anygo_servers WHERE seen > anygo_now() - 2500;
