//! The features of a play, stated in terms of the graph, each with a learnt weight.
//!
//! A play's odds are the product of its features' odds, as in Rémi Coulom's Crazy Stone. The example `learn` fits them.

mod extractor;
mod features;
mod patterns;

pub use extractor::FeatureExtractor;
pub use features::{FEATURES, Family, Feature, weights, write_weights};
pub use patterns::{Patterns, Purpose, pattern_features};
