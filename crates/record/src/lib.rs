//! Internal to anygo, with no stable interface: game records.
