//! What plays are worth: regions and problems.
