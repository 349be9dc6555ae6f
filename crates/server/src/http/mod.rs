//! HTTP itself: connections, bodies, and what handlers take from a request.

pub mod body;
pub mod caller;
pub mod connections;
pub mod cookie;
pub mod extract;
pub mod json;
pub mod links;
pub mod middleware;
pub mod socket;
mod stream;
