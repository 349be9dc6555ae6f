CREATE TABLE anygo_games (
    id TEXT NOT NULL PRIMARY KEY,
    created INTEGER NOT NULL,
    length INTEGER NOT NULL,
    summary TEXT NOT NULL,
    listed INTEGER NOT NULL,
    deadline INTEGER,
    has_work INTEGER NOT NULL
) STRICT;
CREATE INDEX anygo_games_listed ON anygo_games (created) WHERE listed;
CREATE INDEX anygo_games_due ON anygo_games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX anygo_games_work ON anygo_games (id) WHERE has_work;

CREATE TABLE anygo_log (
    game TEXT NOT NULL,
    length INTEGER NOT NULL,
    entries TEXT NOT NULL,
    PRIMARY KEY (game, length)
) STRICT;

CREATE TABLE anygo_servers (
    id INTEGER NOT NULL PRIMARY KEY,
    up INTEGER NOT NULL,
    seen INTEGER NOT NULL
) STRICT;
