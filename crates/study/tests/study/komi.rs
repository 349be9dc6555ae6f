//! The fair komi of any board.
