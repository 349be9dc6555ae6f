//! Internal to anygo, with no stable interface: exact values and thermographs.
