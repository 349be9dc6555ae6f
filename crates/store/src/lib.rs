//! Internal to anygo, with no stable interface: games in SQLite or PostgreSQL.
