//! The rule sets side by side: their switches, a game under each of them, and diagrams of how they differ.

mod alternatives;
mod diagrams;
mod differences;
mod examples;
mod reckoning;
mod switches;

pub use alternatives::{Alternative, alternatives};
pub use diagrams::{Diagram, diagrams};
pub use differences::{Difference, differences};
pub use reckoning::{Reckoning, all_stand};
pub use switches::row;
