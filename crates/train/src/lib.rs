//! Makes the lessons from which the network is trained. `docs/internals/network.md` says how they are used.
//!
//! [`Lessons`](lessons::Lessons) come from a [`Teaching`](teaching::Teaching), in which a network of KataGo's explains
//! positions, or from [`Practice`](practice::Practice), in which anygo's own search does. New weights then have to
//! pass the [`gate`].

mod draw;
pub mod exercise;
pub mod gate;
mod hindsight;
pub mod lessons;
pub mod practice;
pub mod probes;
mod styles;
mod taught_game;
pub mod teacher;
pub mod teaching;
