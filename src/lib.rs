//! Go on any board, under any rules.
