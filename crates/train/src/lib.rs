//! Makes the lessons from which the network is trained. `docs/internals/network.md` says how they are used.

mod draw;
mod hindsight;
pub mod lessons;
pub mod practice;
pub mod probes;
pub mod teacher;
pub mod teaching;
