//! HTTP itself: connections, bodies, and what handlers take from a request.

pub mod body;
pub mod connections;
pub mod extract;
pub mod json;
pub mod links;
pub mod middleware;
pub mod socket;
mod stream;
