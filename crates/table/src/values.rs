//! What a play is worth in a region.
