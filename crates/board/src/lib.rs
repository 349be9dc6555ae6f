//! Internal to anygo, with no stable interface: boards as graphs.
