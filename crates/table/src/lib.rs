//! Internal to anygo, with no stable interface: a game on the server, as a fold of its log.
