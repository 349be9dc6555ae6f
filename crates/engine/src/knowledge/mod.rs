//! What a glance tells of a play: features that are stated in terms of the graph, each with a learnt weight.
//!
//! A play's odds are the product of its features' odds, as in Rémi Coulom's Crazy Stone. The example `learn` fits them.

mod features;
mod glance;
mod patterns;

pub use features::{FEATURES, Family, Feature, weights, write_weights};
pub use glance::Glance;
pub use patterns::{Patterns, Purpose, pattern_features};
