//! Internal to anygo, with no stable interface: what the server and its clients say to each other.
