ALTER TABLE anygo_games ADD unjoined BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX anygo_games_unjoined ON anygo_games (created) WHERE unjoined;

CREATE TABLE anygo_erased (hash TEXT COLLATE "C" PRIMARY KEY);

-- The planner's statistics would keep samples of names and chat after they are erased. Setting a column's type drops
-- those that were taken, and resets its storage.
ALTER TABLE anygo_games ALTER summary TYPE TEXT;
ALTER TABLE anygo_games ALTER summary SET STATISTICS 0;
ALTER TABLE anygo_log ALTER entries TYPE TEXT;
ALTER TABLE anygo_log ALTER entries SET STATISTICS 0, ALTER entries SET STORAGE EXTERNAL;
