CREATE TABLE anygo_players (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT,
    created INTEGER NOT NULL,
    banned INTEGER,
    erased INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX anygo_players_erased ON anygo_players (erased) WHERE erased IS NOT NULL;

CREATE TABLE anygo_devices (
    hash TEXT NOT NULL PRIMARY KEY,
    id TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT,
    created INTEGER NOT NULL,
    seen INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX anygo_devices_player ON anygo_devices (player);

CREATE TABLE anygo_codes (
    hash TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    player TEXT,
    device TEXT,
    created INTEGER NOT NULL,
    expires INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX anygo_codes_player ON anygo_codes (player);
CREATE INDEX anygo_codes_expires ON anygo_codes (expires) WHERE expires IS NOT NULL;

CREATE TABLE anygo_members (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    stage INTEGER NOT NULL,
    created INTEGER NOT NULL,
    roles TEXT NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX anygo_members_player ON anygo_members (player, stage, created, game, roles);

ALTER TABLE anygo_notices RENAME game TO id;
ALTER TABLE anygo_notices ADD is_player INTEGER NOT NULL DEFAULT 0;
