//! HTTP itself, with nothing of Go.

pub mod answers;
pub mod body;
pub mod connections;
pub mod extract;
pub mod files;
pub mod frame;
pub mod links;
pub mod socket;
mod stream;
