//! Regions and problems.
