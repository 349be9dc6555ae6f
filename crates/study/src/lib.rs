//! Internal to anygo, with no stable interface: reviews, comparisons of rules, fair komi and problems.

pub mod comparison;
pub mod komi;
pub mod review;
pub mod values;
