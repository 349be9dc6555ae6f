ALTER TABLE anygo_games ADD unjoined INTEGER NOT NULL DEFAULT 0;
CREATE INDEX anygo_games_unjoined ON anygo_games (created) WHERE unjoined;

CREATE TABLE anygo_erased (hash TEXT NOT NULL PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE anygo_notices (game TEXT NOT NULL) STRICT;
