-- Times are milliseconds since 1970.
CREATE TABLE anygo_players (
    id TEXT COLLATE "C" PRIMARY KEY,
    name TEXT,
    created BIGINT NOT NULL,
    banned BIGINT,
    -- When its erasure began. The row stays, without a name, until no game can mention it any more.
    erased BIGINT
);
CREATE INDEX anygo_players_erased ON anygo_players (erased) WHERE erased IS NOT NULL;

CREATE TABLE anygo_devices (
    hash TEXT COLLATE "C" PRIMARY KEY,
    id TEXT COLLATE "C" NOT NULL,
    player TEXT COLLATE "C" NOT NULL,
    name TEXT,
    created BIGINT NOT NULL,
    seen BIGINT NOT NULL
);
CREATE INDEX anygo_devices_player ON anygo_devices (player);

CREATE TABLE anygo_codes (
    hash TEXT COLLATE "C" PRIMARY KEY,
    kind TEXT NOT NULL,
    player TEXT COLLATE "C",
    -- The device that made a link, and takes it along when it is signed out.
    device TEXT COLLATE "C",
    created BIGINT NOT NULL,
    expires BIGINT
);
CREATE INDEX anygo_codes_player ON anygo_codes (player);
CREATE INDEX anygo_codes_expires ON anygo_codes (expires) WHERE expires IS NOT NULL;

CREATE TABLE anygo_members (
    game TEXT COLLATE "C" NOT NULL,
    player TEXT COLLATE "C" NOT NULL,
    stage BIGINT NOT NULL,
    created BIGINT NOT NULL,
    roles TEXT NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX anygo_members_player ON anygo_members (player, stage, created, game);

-- The planner's statistics would keep samples of names after they are erased.
ALTER TABLE anygo_players ALTER name SET STATISTICS 0;
ALTER TABLE anygo_devices ALTER name SET STATISTICS 0;
