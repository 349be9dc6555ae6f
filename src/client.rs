//! The browser client, which `build.rs` builds and compresses.

use anygo_server::ClientFile;

/// Every file of the client.
pub static FILES: &[ClientFile] = include!(concat!(env!("OUT_DIR"), "/client.rs"));
